"""Prose as tokens and lines, and the look of a word."""
