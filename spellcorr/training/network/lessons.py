"""What the context network learns from: right text, and for each of its tokens some that it could be confused with.

A *type* is a word, a character or a pair of words, by its number. Nothing here is particular to a language.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spellcorr.training.corpus import Floats, Integers

FLATTENING = 0.5  # the power of its frequency by which a wrong type is drawn


class Confusions:
    """Pairs of types that people mix up, each with a weight. They go both ways.

    The network is asked which of two stood in a place: the right one, or one drawn from those confused with it. With
    `offsets` added to their log probabilities, the best answer is their true ratio, whatever the weights are
    (conditional noise-contrastive estimation: Ceylan and Gutmann, 2018).
    """

    def __init__(self, ones: Integers, others: Integers, weights: Floats, shares: Floats) -> None:
        size = len(shares)
        codes, first = np.unique(np.minimum(ones, others) * size + np.maximum(ones, others), return_index=True)
        sources, targets = np.concatenate([np.divmod(codes, size), np.divmod(codes, size)[::-1]], axis=1)
        order, pull = np.argsort(sources, kind="stable"), shares**FLATTENING
        self.targets = np.append(targets[order], -1)
        self.totals = np.cumsum((np.tile(weights[first], 2) * pull[targets])[order])
        edges = np.append(0.0, self.totals)[np.searchsorted(sources[order], np.arange(size + 1))]
        self.starts, self.sums = edges[:-1], np.diff(edges)
        # A type that is far commoner than those confused with it is seldom asked about, as it teaches little.
        self.spans = np.maximum(self.sums, pull)
        self.offsets = -np.log(pull * self.spans)

    def draw(self, types: Integers, random: np.random.Generator) -> Integers:
        """For each type one that is confused with it, or -1."""
        chance = random.random(len(types)) * self.spans[types]
        asked, drawn = np.flatnonzero(chance < self.sums[types]), np.full(len(types), -1)
        drawn[asked] = self.targets[np.searchsorted(self.totals, self.starts[types[asked]] + chance[asked], "right")]
        return drawn


class Lessons(NamedTuple):
    # By token:
    stream: NDArray[np.int32]  # its type
    weights: NDArray[np.float32]  # of its text
    pairs: NDArray[np.int32]  # the type that it makes with the next token, or -1
    # By type:
    features: NDArray[np.uint64]  # their hashes; 0 for none
    shares: Floats  # of the tokens
    priors: Floats  # what the corrector takes that share to be, before it asks the network
    blends: Integers  # the two types that stand for it where the corrector cannot tell which it is
    confusions: dict[str, Confusions]
