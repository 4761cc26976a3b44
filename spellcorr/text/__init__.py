"""Prose as tokens and lines, the survey of its words, and a word's look and alignment."""
