"""Trains the context network. Only this folder and the thesis need PyTorch."""
