"""Counts word bigrams and smooths them by interpolated modified Kneser-Ney (Chen and Goodman, 1998).

The lower order is kept as a factor on each word's prior: its continuation probability over its share of the corpus.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from spellcorr.storage.bigram_writer import Row, discounts, pack_bigrams
from spellcorr.training.context.grammar import count_codes
from spellcorr.training.corpus import Corpus, Floats
from spellcorr.training.vocabulary.words import Vocabulary


class Bigrams(NamedTuple):
    """P(second | first) is the pair's discounted probability plus `backoffs[first] * lower[second]`."""

    # By pair, in order of `first`:
    first: np.ndarray
    second: np.ndarray
    probabilities: Floats
    # By word:
    totals: Floats  # how often it comes first
    backoffs: Floats
    lower: Floats
    prior: Floats  # as in the store; 0 if it is not there

    def pack(self, words: Sequence[str], **about: Any) -> tuple[dict[str, Any], dict[str, bytes]]:
        members = np.union1d(self.first, self.second)
        members = members[np.argsort(-self.totals[members], kind="stable")]
        places = np.full(len(words), -1)
        places[members] = np.arange(len(members))
        starts, ends = np.searchsorted(self.first, members), np.searchsorted(self.first, members, "right")
        others = (places < 0) & (self.prior > 0)

        def row_of(number: int) -> Row:
            row = slice(starts[number], ends[number])
            return zip(places[self.second[row]].tolist(), self.probabilities[row].tolist(), strict=True)

        return pack_bigrams(
            [words[member] for member in members],
            (self.totals[members] / self.totals.sum()).tolist(),
            self.backoffs[members].tolist(),
            np.log((self.lower[members] + 1e-30) / (self.prior[members] + 1e-30)).tolist(),
            row_of,
            rest=float(np.log((self.lower[others].sum() + 1e-30) / (self.prior[others].sum() + 1e-30))),
            unknown=float(1 - self.lower[self.prior > 0].sum()),
            **about,
        )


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
    discount, totals = discounts_of(counts), sums(first, weighted, size)
    # A weighted count loses the same share as the plain count would. A context that only lightly weighted
    # texts have shown is trusted less.
    discounted = weighted * (1 - discount[np.minimum(counts, 3)] / counts)
    probabilities = discounted / np.maximum(totals[first], 1)
    prior = vocabulary.prior * stored
    lower = lower_order(second, weighted, prior)

    use = discounted * np.log1p(probabilities / np.maximum(vocabulary.prior[second], 1e-9))
    use *= stored[first] & stored[second] & (vocabulary.counts[first] > 1.5) & (vocabulary.counts[second] > 1.5)
    kept = np.sort(np.argsort(-use, kind="stable")[: min(most, np.count_nonzero(use))])
    first, second, probabilities = first[kept], second[kept], probabilities[kept]
    bigrams = Bigrams(first, second, probabilities, totals, 1 - sums(first, probabilities, size), lower, prior)
    return bigrams.pack(vocabulary.words, total=float(totals.sum()), discounts=discount.tolist())


def sums(numbers: np.ndarray, values: np.ndarray, size: int) -> Floats:
    return np.bincount(numbers, values, size).astype(np.float64)


def discounts_of(counts: np.ndarray) -> Floats:
    return np.array(discounts(dict(enumerate(np.bincount(np.minimum(counts, 5)).tolist()))))


def lower_order(second: np.ndarray, weighted: Floats, prior: Floats) -> Floats:
    """Continuation probabilities, moved as far as the priors are from the corpus by other sources of frequency."""
    contexts = np.bincount(second, minlength=len(prior))
    seen = contexts > 0
    continuing = (contexts - discounts_of(contexts)[np.minimum(contexts, 3)]) / contexts.sum()
    continuing += seen * (1 - continuing.sum()) / (seen.sum() + 1)  # one more for an unknown word
    shares = sums(second, weighted, len(prior)) / weighted.sum()
    rarest = contexts == contexts[seen].min()  # the words that the corpus lacks are most like these
    factors = np.where(seen, continuing / np.maximum(shares, 1e-30), continuing[rarest].sum() / shares[rarest].sum())
    lower: Floats = factors * prior * continuing[prior > 0].sum() / (factors * prior).sum()
    return lower
