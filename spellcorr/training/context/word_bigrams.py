"""Counts word bigrams, smooths them as `storage/smoothing.py` does, and keeps those that say most.

The lower order is kept as a factor on each word's prior: its continuation probability over its share of the corpus.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from spellcorr.storage.bigram_writer import Row, pack_bigrams
from spellcorr.storage.smoothing import Order, context_counts, lowest_order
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
    """Keeps up to `most` bigrams of the `stored` words. What the others had goes to the backoff."""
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
    first, second = (codes // size).astype(np.uint32), (codes % size).astype(np.uint32)
    totals = sums(first, weighted, size)
    # A context that only lightly weighted texts have shown is trusted less.
    order = Order(first, counts.astype(np.uint32), size, weights=weighted, unlisted=np.maximum(1 - totals, 0))
    probabilities, prior = np.asarray(order.probabilities), vocabulary.prior * stored
    lower = lower_order(second, weighted, prior)

    use = probabilities * np.maximum(totals, 1)[first]
    use *= np.log1p(probabilities / np.maximum(vocabulary.prior[second], 1e-9))
    use *= stored[first] & stored[second] & (vocabulary.counts[first] > 1.5) & (vocabulary.counts[second] > 1.5)
    kept = np.zeros(len(use), bool)
    kept[np.argsort(-use, kind="stable")[: min(most, np.count_nonzero(use))]] = True
    backoffs = np.asarray(order.backoffs(kept.view(np.uint8)))
    bigrams = Bigrams(first[kept], second[kept], probabilities[kept], totals, backoffs, lower, prior)
    return bigrams.pack(vocabulary.words, total=float(totals.sum()), discounts=order.discounts)


def sums(numbers: np.ndarray, values: np.ndarray, size: int) -> Floats:
    return np.bincount(numbers, values, size).astype(np.float64)


def lower_order(second: np.ndarray, weighted: Floats, prior: Floats) -> Floats:
    """Continuation probabilities, moved as far as the priors are from the corpus by other sources of frequency."""
    contexts = np.asarray(context_counts(second, len(prior)))
    seen, continuing = contexts > 0, np.asarray(lowest_order(contexts))
    shares = sums(second, weighted, len(prior)) / weighted.sum()
    rarest = contexts == contexts[seen].min()  # the words that the corpus lacks are most like these
    factors = np.where(seen, continuing / np.maximum(shares, 1e-30), continuing[rarest].sum() / shares[rarest].sum())
    lower: Floats = factors * prior * continuing[prior > 0].sum() / (factors * prior).sum()
    return lower
