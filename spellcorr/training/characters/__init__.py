"""Builds a model for `methods/characters`."""
