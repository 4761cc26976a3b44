"""The binary formats, each with its writer."""
