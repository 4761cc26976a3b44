"""Which stretches of a text are prose, and the words in them."""
