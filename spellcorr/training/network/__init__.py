"""Trains the context network and the classifiers' small networks, with PyTorch."""
