"""Gradient descent for stacks of dense layers. A layer's first row is its biases; all but the last are rectified."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Singles = NDArray[np.float32]
WARM_UP = 100  # steps
TINY = 1e-20  # keeps an idle weight's averages from decaying into subnormal numbers, which are slow


def new_layer(random: np.random.Generator, inputs: int, width: int) -> Singles:
    return random.normal(0, inputs**-0.5, (inputs + 1, width)).astype(np.float32)


def forward(layers: Sequence[Singles], inputs: Singles) -> list[Singles]:
    """The inputs, and what each layer makes of them."""
    seen = [inputs]
    for layer in layers:
        values = seen[-1] @ layer[1:]
        values += layer[0]
        seen.append(values if layer is layers[-1] else np.maximum(values, 0, out=values))
    return seen


def backward(layers: Sequence[Singles], seen: Sequence[Singles], error: Singles) -> tuple[list[Singles], Singles]:
    """From the loss's gradient at the output, its gradient at each layer and at the inputs."""
    found = []
    for number in reversed(range(len(layers))):
        found.append(np.vstack([error.sum(0), seen[number].T @ error]))
        error = error @ layers[number][1:].T
        if number:
            error *= seen[number] > 0
    return found[::-1], error


class Adam:
    """AdamW, with a rate that falls to nothing over `steps`."""

    def __init__(self, weights: Sequence[Singles], steps: int, rate: float, decay: float) -> None:
        self.weights, self.steps, self.rate, self.decay = weights, steps, rate, decay
        self.means = [np.zeros_like(each) for each in weights]
        self.squares = [np.zeros_like(each) for each in weights]
        self.done = 0

    def step(self, gradients: Sequence[Singles]) -> None:
        self.done += 1
        rate = self.rate * (1 - self.done / (self.steps + 1)) * min(self.done / WARM_UP, 1)
        for weights, gradient, mean, square in zip(self.weights, gradients, self.means, self.squares, strict=True):
            mean += 0.1 * (gradient - mean) + TINY
            square += 0.01 * (gradient * gradient - square) + TINY
            weights -= rate * mean / (np.sqrt(square) + 1e-7)
            weights[1:] *= 1 - rate * self.decay
