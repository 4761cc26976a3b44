"""The Muon optimiser: momentum, made orthogonal. An LSTM learns from it in far fewer steps than from Adam.

PyTorch has one, but that always works in half precision, which most processors only emulate.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM, DECAY = 0.95, 0.05
NEWTON_SCHULZ = [(3.4445, -4.7750, 2.0315)] * 5
ADAM_SIZE = 0.2  # the root mean square of a step of Adam's, so that one learning rate serves both


def orthogonal(matrix: Tensor) -> Tensor:
    """Nearly the same matrix with every singular value at 1."""
    if len(matrix) > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for a, b, c in NEWTON_SCHULZ:
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], rate: float, precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": rate})
        self.precision = precision

    @torch.no_grad()
    def step(self) -> None:
        [group] = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            change = orthogonal(matrix.grad.lerp(momentum, MOMENTUM).to(self.precision))
            matrix.mul_(1 - group["lr"] * DECAY).sub_(change, alpha=group["lr"] * ADAM_SIZE * max(matrix.shape) ** 0.5)
