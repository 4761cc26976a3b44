"""Trains a `Perceptron` of `ranking/kernel.py`: the small network of a classifier."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from spellcorr.progress import progress
from spellcorr.training.network.packing import pack_dense

WIDTHS = 64, 32
EPOCHS, BATCH, RATE, DECAY, DROPOUT = 10, 1024, 0.006, 0.15, 0.1

type Layers = list[tuple[list[int], bytes]]  # each one's shape and table


def train_perceptron(
    features: Any, answers: int, loss: Callable[..., Tensor], targets: Sequence[Any], epochs: int = EPOCHS
) -> Layers:
    """`loss` takes a batch's answers and then its part of each of `targets`, all with an example in each column."""
    torch.manual_seed(0)
    raw = features.clip(-100, 100)
    mean, spread = raw.mean(0, dtype=np.float64), raw.std(0, dtype=np.float64)
    spread = np.where(spread, np.maximum(spread, 0.3), np.inf)  # a feature that never varied here weighs nothing
    inputs, *columns = (torch.tensor(each, dtype=torch.float32) for each in ((raw - mean) / spread, *targets))
    layers = [nn.Linear(*shape) for shape in pairwise([raw.shape[1], *WIDTHS, answers])]
    network = nn.Sequential(layers[0], nn.ReLU(), nn.Dropout(DROPOUT), layers[1], nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY)
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(raw)).split(BATCH)]
    for step, batch in enumerate(progress(batches, desc="classifier", unit="step")):
        optimiser.zero_grad()
        loss(network(inputs[batch]).t(), *(column[batch].t() for column in columns)).backward()
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / len(batches))
        optimiser.step()
    (weights, biases), *others = ((layer.weight.detach().numpy(), layer.bias.detach().numpy()) for layer in layers)
    return [pack_dense(weights / spread, biases - weights @ (mean / spread)), *(pack_dense(*each) for each in others)]
