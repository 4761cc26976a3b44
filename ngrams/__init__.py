"""The bundled models, a folder a language."""
