"""A spell corrector, Polish first."""

__version__ = "0.1.0"
