"""Counts word bigrams and smooths them with modified Kneser-Ney discounts."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from spellcorr.providers.bigram_writer import Row, discounts, pack_bigrams
from spellcorr.training.corpus import Corpus
from spellcorr.training.grammar import count_codes
from spellcorr.training.vocabulary import Vocabulary


def bigram_tables(
    corpus: Corpus, vocabulary: Vocabulary, stored: np.ndarray, ngrams: Iterable[tuple[str, float]], most: int
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The `most` telling bigrams of the `stored` words. What the others had goes to the backoff."""
    size = len(vocabulary.words)
    stream = vocabulary.of_form[corpus.tokens]
    extra = [
        (vocabulary.numbers[first] * size + vocabulary.numbers[second], weight)
        for phrase, weight in ngrams
        for first, second in pairwise(phrase.lower().split())
        if first in vocabulary.numbers and second in vocabulary.numbers
    ]
    codes, counts, weighted = count_codes(
        np.concatenate([stream[:-1].astype(np.int64) * size + stream[1:], np.array([c for c, _ in extra], np.int64)]),
        np.concatenate([corpus.weights()[1:], np.array([weight for _, weight in extra], np.float32)]),
    )
    first, second = codes // size, codes % size
    discount = np.array(discounts(dict(enumerate(np.bincount(np.minimum(counts, 5)).tolist()))))
    totals = np.bincount(first, weighted, size)
    # A weighted count loses the same share as the plain count would. A context that only lightly weighted
    # texts have shown is trusted less.
    discounted = weighted * (1 - discount[np.minimum(counts, 3)] / counts)
    probabilities = discounted / (totals[first] + 1)

    use = discounted * np.log1p(probabilities / np.maximum(vocabulary.prior[second], 1e-9))
    use *= stored[first] & stored[second] & (vocabulary.counts[first] > 1.5) & (vocabulary.counts[second] > 1.5)
    kept = np.sort(np.argsort(-use, kind="stable")[: min(most, np.count_nonzero(use))])
    first, second, probabilities = first[kept], second[kept], probabilities[kept]

    members = np.union1d(first, second)
    members = members[np.argsort(-totals[members], kind="stable")]
    places = np.zeros(size, np.int64)
    places[members] = np.arange(len(members))
    starts, ends = np.searchsorted(first, members), np.searchsorted(first, members, "right")

    def row_of(number: int) -> Row:
        row = slice(starts[number], ends[number])
        return zip(places[second[row]].tolist(), probabilities[row].tolist(), strict=True)

    return pack_bigrams(
        [vocabulary.words[member] for member in members],
        (totals[members] / totals.sum()).tolist(),
        (1 - np.bincount(first, probabilities, size)[members]).tolist(),
        row_of,
    )
