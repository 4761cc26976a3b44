"""Scores a model on the user's own pairs."""
