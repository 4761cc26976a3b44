"""What the user has taught: the dictionary, feedback, and the layer that is learnt from it."""
