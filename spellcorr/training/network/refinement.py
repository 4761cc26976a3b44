"""Trains the small network that adds to the logistic classifiers' answers: see `ranking/confidence.py`."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from spellcorr.ranking.features import GROUPS
from spellcorr.training.corpus import Floats
from spellcorr.training.network.perceptron import Layers, train_perceptron


def refine(features: Floats, groups: Any, odds: Floats, answers: Floats, labelled: Floats) -> Layers:
    """`odds` are the logistic classifiers' for the two `answers`."""
    return train_perceptron(np.hstack([features, np.eye(len(GROUPS))[groups]]), 2, loss, [odds, answers, labelled])


def loss(added: Tensor, odds: Tensor, answers: Tensor, labelled: Tensor) -> Tensor:
    (first, second), (wrong, right) = added + odds, answers
    seen = torch.where(wrong == 1, functional.logsigmoid(first), torch.log1p(-labelled * first.sigmoid()))
    return (wrong * functional.binary_cross_entropy_with_logits(second, right, reduction="none") - seen).mean()
