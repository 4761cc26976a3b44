"""Trains the small network that adds to the logistic classifiers' answers: see `ranking/confidence.py`."""

from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from spellcorr.progress import progress
from spellcorr.ranking.features import GROUPS
from spellcorr.training.corpus import Floats
from spellcorr.training.network.packing import pack_dense

WIDTHS = 64, 32
EPOCHS, BATCH, RATE, DECAY, DROPOUT = 10, 1024, 0.006, 0.15, 0.1


def refine(
    features: Floats, groups: Any, odds: Floats, answers: Floats, labelled: Floats
) -> list[tuple[list[int], bytes]]:
    """Each layer's shape and table. `odds` are the logistic classifiers' for the two `answers`."""
    torch.manual_seed(0)
    raw = np.hstack([features.clip(-100, 100), np.eye(len(GROUPS))[groups]])
    mean, spread = raw.mean(0), np.maximum(raw.std(0), 0.3)
    columns = [torch.tensor(each, dtype=torch.float32) for each in ((raw - mean) / spread, odds, answers, labelled)]
    layers = [nn.Linear(raw.shape[1], WIDTHS[0]), nn.Linear(*WIDTHS), nn.Linear(WIDTHS[1], 2)]
    network = nn.Sequential(layers[0], nn.ReLU(), nn.Dropout(DROPOUT), layers[1], nn.ReLU(), layers[2])
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(raw)).split(BATCH)]
    for step, batch in enumerate(progress(batches, desc="refining", unit="step")):
        inputs, base, (wrong, right), share = (column[batch].t() for column in columns)
        first, second = network(inputs.t()).t() + base
        seen = torch.where(wrong == 1, functional.logsigmoid(first), torch.log1p(-share * first.sigmoid()))
        loss = (wrong * functional.binary_cross_entropy_with_logits(second, right, reduction="none") - seen).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / len(batches))
        optimiser.step()
    (weights, biases), *others = ((layer.weight.detach().numpy(), layer.bias.detach().numpy()) for layer in layers)
    return [pack_dense(weights / spread, biases - weights @ (mean / spread)), *(pack_dense(*each) for each in others)]
