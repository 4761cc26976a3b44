"""The word stores and the context tables of a model."""
