"""The context network's lessons for a model of characters. A type is a symbol, and is its own only feature."""

from collections.abc import Iterable, Sequence

import numpy as np

from spellcorr.chinese.training.ngrams import points_of
from spellcorr.storage.hashed import hash_of
from spellcorr.training.network.lessons import Confusions, Lessons

USUAL_RATE = 1e-4  # of an error whose confusion has weight 1


def character_lessons(texts: Sequence[tuple[str, float]], errors: Iterable[tuple[str, str, float]]) -> Lessons:
    """`texts` are symbols, with their weights. `errors` are what is typed, what is meant, and how often."""
    points = points_of("".join(text for text, _ in texts))
    weights = np.repeat(np.array([weight for _, weight in texts], np.float32), [len(text) for text, _ in texts])
    counts = np.bincount(points, weights)
    alphabet, types = np.flatnonzero(counts), (np.cumsum(counts > 0) - 1).astype(np.int32)
    shares = counts[alphabet] / counts.sum()
    # Of the two ways in which a pair is mixed up, the commoner gives its weight.
    edges = sorted(((rate, ord(typed), ord(meant)) for typed, meant, rate in errors), reverse=True)
    rates, typed, meant = map(np.array, zip(*edges, strict=True))
    ones, others = types[typed].astype(np.int64), types[meant].astype(np.int64)
    return Lessons(
        stream=types[points],
        weights=weights,
        pairs=np.full(len(points), -1, np.int32),
        features=np.array([[hash_of(chr(point))] for point in alphabet], np.uint64),
        shares=shares,
        priors=shares,
        blends=np.repeat(np.arange(len(shares)), 2).reshape(-1, 2),
        confusions={"alike": Confusions(ones, others, np.sqrt(rates / USUAL_RATE), shares)},
    )
