"""Builds a model for `chinese`."""
