"""What a model knows of a word's neighbours, and how far to trust it."""
