"""Which words a model knows, and how common each is."""
