"""Trains the methods that need the `neural` extra."""
