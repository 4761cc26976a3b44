"""Turns n-gram counts into probabilities by interpolated modified Kneser-Ney (Chen and Goodman, 1998).

    P(word | history) = (count - discount) / total of the history  +  backoff of the history * P(word | less history)

The backoff is all that the history's listed n-grams leave. A lower order counts the contexts that an n-gram was seen
in, and not its occurrences. With fixed discounts and plain counts, the same gives absolute discounting.

N-grams and histories are known by their numbers. Arrays are `array`'s, as lists of counts must convert without numpy,
but numpy's serve as well. `cells` is always the result again, under the name that gets its C type.
"""

from array import array
from collections.abc import Sequence
from typing import Any

Numbers = Any  # an array of unsigned 32-bit integers
Reals = Any  # and one of doubles
NO_DISCOUNT = (0.0, 0.0, 0.0, 0.0)
USUAL_DISCOUNTS = (0.0, 0.5, 0.75, 0.9)


class Order:
    """The n-grams of one length: for each, its history (one of `size`) and its count.

    `weights` are the counts of texts that do not weigh alike; each loses the same share as its plain count would.
    `unlisted` is, for each history, what was counted after it besides these n-grams.
    """

    def __init__(
        self,
        histories: Numbers,
        counts: Numbers,
        size: int,
        discounts: Sequence[float] | None = None,
        weights: Reals | None = None,
        unlisted: Reals | None = None,
    ) -> None:
        self.histories, self.counts = memoryview(histories), memoryview(counts)
        self.weights: Reals = None if weights is None else memoryview(weights)
        self.discounts = list(discounts or estimate_discounts(frequencies_of(self.counts)))
        self.totals = array("d", [0.0]) * size if unlisted is None else array("d", bytes(memoryview(unlisted)))
        self.probabilities = self.discounted()

    def discounted(self) -> Reals:
        """The formula's first term for each n-gram. It also adds up the totals."""
        probabilities = array("d", [0.0]) * len(self.counts)
        cells, totals, taken = probabilities, self.totals, array("d", self.discounts)
        for ngram in range(len(self.counts)):
            totals[self.histories[ngram]] += self.weight(ngram)
        for ngram in range(len(self.counts)):
            count = self.counts[ngram]
            if self.weight(ngram):
                cells[ngram] = self.weight(ngram) * (1 - taken[min(count, 3)] / count) / totals[self.histories[ngram]]
        return probabilities

    def weight(self, ngram: int) -> float:
        return float(self.counts[ngram] if self.weights is None else self.weights[ngram])

    def backoffs(self, kept: Any = None) -> Reals:
        """By history. With `kept`, a byte for each n-gram, what the pruned ones had is added."""
        backoffs = array("d", [1.0]) * len(self.totals)
        cells, probabilities = backoffs, self.probabilities
        for ngram in range(len(self.counts)):
            if kept is None or kept[ngram]:
                cells[self.histories[ngram]] -= probabilities[ngram]
        return backoffs

    def interpolated(self, lower: Reals, kept: Any = None) -> Reals:
        """The whole formula for each n-gram, given in `lower` the probability of its ending."""
        whole = self.probabilities[:]
        cells, backoffs = whole, self.backoffs(kept)
        for ngram in range(len(self.counts)):
            cells[ngram] += backoffs[self.histories[ngram]] * lower[ngram]
        return whole


def frequencies_of(counts: Numbers) -> list[int]:
    """How many n-grams have each count from 0 to 4."""
    found = array("I", [0]) * 6
    for ngram in range(len(counts)):
        found[min(counts[ngram], 5)] += 1
    return [found[count] for count in range(5)]


def estimate_discounts(frequencies: Sequence[int]) -> Sequence[float]:
    """What is taken from a count of 0, 1, 2 and more."""
    n = frequencies
    if all(n[1:]):
        ratio = n[1] / (n[1] + 2 * n[2])
        estimates = [count - (count + 1) * ratio * n[count + 1] / n[count] for count in (1, 2, 3)]
        if all(0 < discount < count for count, discount in enumerate(estimates, 1)):
            return [0.0, *estimates]
    return USUAL_DISCOUNTS  # too few n-grams, or a list that was cut at some count


def context_counts(endings: Numbers, size: int) -> Numbers:
    """The counts of the order below: how many n-grams end in each of its `size`."""
    counts = array("I", [0]) * size
    cells = counts
    for ngram in range(len(endings)):
        cells[endings[ngram]] += 1
    return counts


def lowest_order(counts: Numbers, discounts: Sequence[float] | None = None) -> Reals:
    """Each word's probability. What the discounts free is shared evenly by the counted words and one unknown word."""
    order = Order(array("I", [0]) * len(counts), counts, 1, discounts)
    even = 1 / (len(counts) - frequencies_of(counts)[0] + 1)
    return order.interpolated(array("d", (even if count else 0.0 for count in memoryview(counts))))
