"""The correction methods behind one interface."""
