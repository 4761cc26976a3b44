"""Trains the network of `chinese/network.py` on the candidates that the search finds in the error pairs."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from spellcorr.chinese.evidence import Evidence
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.training import descent
from spellcorr.chinese.training.confusions import Aligned
from spellcorr.chinese.training.descent import Singles
from spellcorr.training.recipe import Settings

BATCH = 512


def lessons(pairs: Sequence[Aligned], clean_share: float) -> Iterator[Aligned]:
    """Each sentence of the pairs, and some right ones again, torn in two as by a line break."""
    random = Random(len(pairs))
    for pair in pairs:
        for typed, meant in zip(pair.typed.split("\n")[1:], pair.meant.split("\n")[1:], strict=False):
            yield Aligned(typed, meant, pair.source)
            if random.random() < clean_share:
                cut = random.randrange(len(meant))
                yield from (Aligned(piece, piece, pair.source) for piece in (meant[:cut], meant[cut:]))


def observe(scorer: SentenceScorer, evidence: Evidence, sentences: Iterable[Aligned]) -> Singles:
    """A row for each candidate: whether it is right, its source, and its evidence."""
    values, width, sentence = array("f"), 1, scorer.sentence
    for typed, meant, source in sentences:
        sentence.read(typed, 0)
        scorer.score()
        candidates = scorer.shortlist(1, sentence.size)
        evidence.survey(candidates)
        for candidate in candidates:
            evidence.describe(candidate)
            text = chr(candidate.first) + (chr(candidate.second) if candidate.second else "")
            row = [meant.startswith(text, sentence.starts[candidate.start]), source, *evidence.row()]
            values.extend(row)
            width = len(row)
    return np.frombuffer(values, np.float32).reshape(-1, width)


def train(rows: Singles, training: Settings) -> tuple[list[int], bytes]:
    """The network's widths and its table."""
    random = np.random.default_rng(0)
    labels, mean, spread = rows[:, 0], rows[:, 2:].mean(0, dtype=np.float64), rows[:, 2:].std(0, dtype=np.float64) + 0.1
    inputs = (rows[:, 2:] - mean.astype(np.float32)) / spread.astype(np.float32)
    weights = np.array(training["source_weights"], np.float32)[rows[:, 1].astype(np.int64)]
    widths = [inputs.shape[1], *training["hidden"], 1]
    layers = [descent.new_layer(random, size, width) for size, width in pairwise(widths)]
    order = np.concatenate([random.permutation(len(rows)) for _ in range(training["epochs"])])
    starts = range(0, len(order), BATCH)
    optimiser = descent.Adam(layers, len(starts), training["rate"], training["decay"])
    for at in starts:
        batch = order[at : at + BATCH]
        seen = descent.forward(layers, inputs[batch])
        error = (
            (1 / (1 + np.exp(-np.clip(seen[-1], -30, 30))) - labels[batch, None]) * weights[batch, None] / len(batch)
        )
        optimiser.step(descent.backward(layers, seen, error)[0])
    layers[0][1:] /= spread[:, None]  # so that the corrector need not standardise
    layers[0][0] -= mean @ layers[0][1:]
    return widths, b"".join(layer.tobytes() for layer in layers)
