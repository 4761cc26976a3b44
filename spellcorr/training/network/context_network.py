"""The network of `ranking/network.py` in PyTorch, and its loss.

Every token is told from a sample of all types, which teaches the network the language. It is also told from some that
are confused with it, which is what the corrector will ask.
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from spellcorr.storage.table import write_tables
from spellcorr.training.corpus import Integers
from spellcorr.training.network.descent import arrays_of, fit
from spellcorr.training.network.lessons import Lessons
from spellcorr.training.network.packing import pack_network
from spellcorr.training.network.run import Report, TrainingRun
from spellcorr.training.recipe import Settings

FEWEST_STEPS = 60
STRETCH = 64  # tokens that share a weight, when windows are drawn


class TrainedNetwork(nn.Module):
    def __init__(self, rows: int, settings: Settings) -> None:
        super().__init__()
        size, state, hidden, match = settings["widths"]
        self.rows = nn.Parameter(0.05 * torch.randn(rows, size))
        self.reader = nn.LSTM(size, state, bidirectional=True)
        self.hidden, self.query, self.gap = (
            nn.Linear(2 * state, hidden),
            nn.Linear(hidden, size),
            nn.Linear(hidden, match),
        )
        self.candidate, self.match = nn.Linear(size, match), nn.Linear(match, 1)

    def read(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """[place, window, size] -> the states before each place and after it, flat, with one more place at the end."""
        left, right = self.reader(vectors)[0].chunk(2, 2)
        return functional.pad(left, (0, 0, 0, 0, 1, 0)).flatten(0, 1), functional.pad(
            right[1:], (0, 0, 0, 0, 0, 2)
        ).flatten(0, 1)

    def score(self, query: Tensor, gap: Tensor, vectors: Tensor) -> Tensor:
        """The log of how much likelier each candidate is in its place than anywhere."""
        return (query * vectors).sum(1).float() + self.match((gap + self.candidate(vectors)).relu())[:, 0].float()


class Exercise:
    """Draws batches from the lessons, and gives the network's loss on each."""

    def __init__(self, lessons: Lessons, settings: Settings) -> None:
        self.lessons, self.settings = lessons, settings
        self.keys, self.rows = commonest_features(lessons, settings["rows"])
        self.network = TrainedNetwork(len(self.keys) + 1, settings)
        self.window = min(settings["window"], len(lessons.stream) - 1)
        self.stretches = np.cumsum(lessons.weights[: len(lessons.stream) - self.window : STRETCH], dtype=np.float64)
        chances = np.bincount(lessons.stream, lessons.weights, len(lessons.shares)) ** 0.75
        self.chances = np.cumsum(chances)
        self.surplus = np.log(lessons.priors / (settings["sampled"] * np.maximum(chances, 1e-9) / chances.sum()))

    def loss(self, step: int) -> Tensor:
        losses = self.losses(step)
        return sum(self.settings["emphasis"].get(name, 1.0) * loss for name, loss in losses.items())

    def measure(self, step: int) -> dict[str, float]:
        self.network.eval()
        with torch.no_grad():
            losses = {name: float(loss) for name, loss in self.losses(step).items()}
        self.network.train()
        return losses

    def losses(self, step: int) -> dict[str, Tensor]:
        """In nats a token."""
        lessons, network, random = self.lessons, self.network, np.random.default_rng(step)
        places = self.windows(random)
        types, windows = lessons.stream[places].ravel().astype(np.int64), places.shape[1]
        paired = np.flatnonzero(lessons.pairs[places[:-1]].ravel() >= 0)
        right = np.append(types, lessons.pairs[places.ravel()[paired]])
        wrong = {name: each.draw(right, random) for name, each in lessons.confusions.items()}
        sample = np.searchsorted(self.chances, random.random(int(self.settings["sampled"])) * self.chances[-1])
        shown = self.shown(types, windows, random)
        vector = self.vectors([right, sample, *shown.T, *wrong.values()], random)

        before, after = network.read(self.drop((vector(shown[:, 0]) + vector(shown[:, 1])) / 2).view(*places.shape, -1))
        around = [
            torch.cat([before[: len(types)], self.pick(before, paired)]),
            torch.cat([after[: len(types)], self.pick(after, paired + windows)]),
        ]
        hidden = network.hidden(self.drop(torch.cat(around, 1))).relu()
        query, meant = network.query(hidden), vector(right)
        own = (query * meant)[: len(types)].sum(1).float() + self.floats(self.surplus[types])
        others = (query[: len(types)] @ vector(sample).T).float() + self.floats(self.surplus[sample])
        losses = {"text": (torch.logaddexp(others.logsumexp(1), own) - own).mean()}
        for name, drawn in wrong.items():
            asked = np.flatnonzero(drawn >= 0)
            offsets = np.log(lessons.priors[right[asked]] / lessons.priors[drawn[asked]])
            offsets += lessons.confusions[name].offsets[right[asked]] - lessons.confusions[name].offsets[drawn[asked]]
            place = self.pick(query, asked), network.gap(self.pick(hidden, asked))
            lead = network.score(*place, self.pick(meant, asked)) - network.score(*place, vector(drawn[asked]))
            losses[name] = functional.softplus(-lead - self.floats(offsets)).sum() / len(types)
        return losses

    def windows(self, random: np.random.Generator) -> Integers:
        """[place, window]. They are cut anywhere, as lines are."""
        count = self.settings["batch"] // self.window
        starts = STRETCH * np.searchsorted(self.stretches, random.random(count) * self.stretches[-1])
        starts = np.minimum(starts + random.integers(STRETCH, size=count), len(self.lessons.stream) - self.window)
        places: Integers = starts + np.arange(self.window)[:, None]
        return places

    def shown(self, types: Integers, windows: int, random: np.random.Generator) -> Integers:
        """The two types whose mean the network reads for each token. Half the windows lack their diacritics."""
        chances = np.tile(np.resize(self.settings["unsure"], windows), self.window)
        return np.where((random.random(len(types)) < chances)[:, None], self.lessons.blends[types], types[:, None])

    def vectors(self, groups: list[Integers], random: np.random.Generator) -> Any:
        """A function from any of these types to their vectors, each of which is summed just once."""
        distinct = np.unique(np.concatenate(groups))
        distinct, numbers = distinct[distinct >= 0], np.empty(len(self.rows), np.int64)
        numbers[distinct] = np.arange(len(distinct))
        rows, dropout = self.rows[distinct], self.settings["feature_dropout"] * self.network.training
        kept = (rows < len(self.keys)) * (random.random(rows.shape) >= dropout) / (1 - dropout)
        vectors = functional.embedding_bag(
            self.tensor(rows), self.network.rows, per_sample_weights=self.floats(kept), mode="sum"
        )
        return lambda types: self.pick(vectors, numbers[types])

    def drop(self, values: Tensor) -> Tensor:
        return functional.dropout(values, self.settings["dropout"], self.network.training)

    def tensor(self, values: Any) -> Tensor:
        return torch.from_numpy(values).to(self.network.rows.device, non_blocking=True)

    def floats(self, values: Any) -> Tensor:
        return self.tensor(values.astype(np.float32))

    def pick(self, values: Tensor, rows: Integers) -> Tensor:
        return values.index_select(0, self.tensor(rows))


def train_network(lessons: Lessons, settings: Settings, target: Path, report: Report) -> None:
    """Write a `network.bin`. `settings` are the table `network` of `defaults.toml`."""
    torch.manual_seed(0)
    exercise = Exercise(lessons, settings)
    steps = max(round(settings["epochs"] * len(lessons.stream) / settings["batch"]), FEWEST_STEPS)
    run = TrainingRun(target, "network", steps, [settings, len(lessons.stream)], report)
    fit(exercise.network, run, settings["rate"], exercise.loss, lambda: exercise.measure(steps))
    write_tables(str(target), *pack_network(exercise.keys.tolist(), arrays_of(exercise.network)))
    run.forget()


def commonest_features(lessons: Lessons, most: int) -> tuple[Any, Integers]:
    """Their hashes, and each type's rows. A feature that is not among them has the row after the last."""
    keys, inverse = np.unique(lessons.features, return_inverse=True)
    use = np.bincount(inverse.ravel(), np.repeat(lessons.shares, lessons.features.shape[1])) * (keys != 0)
    kept = np.argsort(-use, kind="stable")[: min(most, np.count_nonzero(use))]
    rows = np.full(len(keys), len(kept))
    rows[kept] = np.arange(len(kept))
    return keys[kept], rows[inverse].reshape(lessons.features.shape)
