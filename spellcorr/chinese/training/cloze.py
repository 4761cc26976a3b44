"""Trains the network of `chinese/cloze.py`, with a softmax over a sample of the characters."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spellcorr.chinese.cloze import ONE
from spellcorr.chinese.script import HAN
from spellcorr.chinese.training import descent
from spellcorr.chinese.training.descent import Singles
from spellcorr.chinese.training.ngrams import points_of
from spellcorr.progress import progress
from spellcorr.training.corpus import Integers
from spellcorr.training.recipe import Settings

BATCH = 2048
SAMPLED = 300  # characters that a batch's answers are set against


class ClozeTrainer:
    """`weights` are the symbols' vectors, the two layers, and the answers (a row each: the weights, then the bias)."""

    def __init__(self, text: str, settings: Settings) -> None:
        self.settings, self.reach = settings, settings["reach"]
        counts = np.bincount(points_of(text), minlength=1 << 16)
        common = np.argsort(-counts, kind="stable")[: settings["symbols"] - 1]
        self.rows = np.zeros(1 << 16, np.int16)
        self.rows[common] = np.arange(1, len(common) + 1)
        self.symbols, self.places = self.numbered(text)
        shares = (np.bincount(self.symbols[self.places], minlength=len(common) + 1) + 0.1) / len(self.places)
        self.chances = np.minimum(SAMPLED * shares**0.75 / (shares**0.75).sum(), 1)
        random = np.random.default_rng(0)
        size, hidden, output = settings["widths"]
        self.weights = [
            random.normal(0, 0.3, (len(shares), size)).astype(np.float32),
            descent.new_layer(random, 2 * self.reach * size, hidden),
            descent.new_layer(random, hidden, output),
            np.column_stack([random.normal(0, 0.05, (len(shares), output)), np.log(shares) + 7]).astype(np.float32),
        ]

    def numbered(self, text: str) -> tuple[Any, Any]:
        """The text's rows, with its sentences kept out of each other's reach, and the places of its characters."""
        points = points_of((text + "\n").replace("\n", "\n" * self.reach))
        return self.rows[points], np.flatnonzero((points >= HAN.start) & (points < HAN.stop)).astype(np.int32)

    def windows(self, symbols: Any, places: Any) -> Integers:
        """For each place, its own row and then its neighbours'."""
        offsets = np.array([0, *range(-self.reach, 0), *range(1, self.reach + 1)])
        windows: Integers = symbols[places[:, None] + offsets].astype(np.int64)
        return windows

    def learn(self) -> None:
        random = np.random.default_rng(1)
        places = random.permutation(self.places)[: self.settings["examples"]]
        self.descend(self.weights, self.symbols, places, self.settings["rate"])

    def tuned(self, text: str) -> tuple[dict[str, Any], dict[str, bytes]]:
        """The tables of a copy that has also read `text`, among some more of the corpus."""
        random = np.random.default_rng(2)
        symbols, own = self.numbered(text)
        own = np.tile(own + len(self.symbols), self.settings["tuning_rounds"])
        places = random.permutation(np.concatenate([own, random.choice(self.places, len(own) // 3)]))
        weights = [each.copy() for each in self.weights]
        self.descend(weights, np.concatenate([self.symbols, symbols]), places, self.settings["tuning_rate"])
        layers = [np.roll(layer, -1, 0).T for layer in weights[1:3]]
        named = zip(("in", "1", "2", "out"), [weights[0], *layers, weights[3]], strict=True)
        tables = {f"cloze_{name}": np.rint(ONE * each).astype("<i2").tobytes() for name, each in named}
        return {"cloze": [self.reach, *self.settings["widths"]]}, tables | {"cloze_rows": self.rows.tobytes()}

    def descend(self, weights: Sequence[Singles], symbols: Any, places: Any, rate: float) -> None:
        random, starts = np.random.default_rng(3), range(0, len(places), BATCH)
        optimiser = descent.Adam(weights, len(starts), rate, self.settings["decay"])
        for at in progress(starts, desc="cloze", unit="batch"):
            sample = np.flatnonzero(random.random(len(self.chances)) < self.chances)
            optimiser.step(self.gradients(weights, self.windows(symbols, places[at : at + BATCH]), sample))

    def gradients(self, weights: Sequence[Singles], windows: Integers, sample: Integers) -> list[Singles]:
        vectors, *layers, answers = weights
        right, neighbours = windows[:, 0], windows[:, 1:]
        seen = descent.forward(layers, vectors.take(neighbours, 0).reshape(len(right), -1))
        output = np.column_stack([seen[-1], np.ones(len(right), np.float32)])
        # A sampled character stands for 1 / its chance of them. The right one is counted apart, once.
        own, others = answers[right], answers[sample]
        odds = output @ others.T
        odds -= np.einsum("ij,ij->i", output, own)[:, None]
        np.exp(np.clip(odds, -30, 30, out=odds), out=odds)
        odds /= self.chances[sample].astype(np.float32)
        column = np.minimum(np.searchsorted(sample, right), len(sample) - 1)
        odds[np.arange(len(right)), column] *= sample[column] != right
        odds /= len(right) * (1 + odds.sum(1, keepdims=True))
        pull = -odds.sum(1, keepdims=True)
        found, error = descent.backward(layers, seen, (odds @ others + pull * own)[:, :-1])
        for_answers = scattered(right, pull * output, len(answers))
        for_answers[sample] += odds.T @ output
        return [scattered(neighbours.ravel(), error.reshape(neighbours.size, -1), len(vectors)), *found, for_answers]


def scattered(rows: Integers, values: Singles, count: int) -> Singles:
    """A table of `count` rows, in which each of `rows` has the sum of its `values`."""
    width = values.shape[1]
    table = np.zeros(count * width, np.float32)
    np.add.at(table, (rows[:, None] * width + np.arange(width)).ravel(), values.ravel())
    return table.reshape(count, width)
