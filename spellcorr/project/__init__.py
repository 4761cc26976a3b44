"""A project's settings, and the search of its folders."""
