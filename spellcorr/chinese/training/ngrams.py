"""Counts character n-grams, keeps those that say most, and smooths them by interpolated modified Kneser-Ney.

Most n-grams are dropped, and plain Kneser-Ney's lower orders would then be counts of contexts that are no longer
there. So a dropped n-gram hands its whole count down, as in Siivola, Hirsimäki and Virpioja's revised pruning. With
nothing dropped this is the usual model.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spellcorr.chinese.sentence import Sentence
from spellcorr.chinese.training.packing import as_bytes, hashes_of, pack_ordered
from spellcorr.storage.smoothing import (
    NO_DISCOUNT,
    Order,
    context_counts,
    estimate_discounts,
    frequencies_of,
    lowest_order,
)
from spellcorr.training.corpus import Floats, Integers

BITS = 15  # of a symbol's number; an n-gram is its symbols' numbers in one integer
Points = NDArray[np.uint16]


def symbols_of(lines: Iterable[str]) -> str:
    """The lines' sentences as the corrector reads them, each after its START."""
    sentence, pieces = Sentence(), []
    for line in lines:
        at = 0
        while at < len(line):
            at = sentence.read(line, at)
            if sentence.size > 1:
                pieces.append(sentence.text(0, sentence.size))
    # The model must not know a space, so that one only cuts the context: it may stand for a comma or for nothing.
    return "".join(pieces).replace(" ", "，")


def points_of(text: str) -> Points:
    return np.frombuffer(text.encode("utf-16-le"), np.uint16)


class Level(NamedTuple):
    """The n-grams of one order, sorted."""

    grams: Integers
    counts: Integers
    frequencies: Integers  # how many n-grams had each small count, before any was dropped

    def find(self, grams: Integers) -> Integers:
        return np.searchsorted(self.grams, grams)

    def only(self, chosen: NDArray[np.bool_]) -> Level:
        return Level(self.grams[chosen], self.counts[chosen], self.frequencies)


def count(numbers: Points, order: int, least: int) -> list[Level]:
    levels, grams = [], numbers.astype(np.int64)
    for n in range(1, order + 1):
        if n > 1:
            grams = grams[:-1] << BITS | numbers[n - 1 :]
        found, counts = np.unique(grams, return_counts=True)
        levels.append(Level(found, counts, small_counts(counts)).only(counts >= least))
    return levels


def ends(level: Level, lower: Level, n: int) -> tuple[Integers, Integers]:
    """Where each n-gram's first and last n - 1 symbols stand in the level below."""
    return lower.find(level.grams >> BITS), lower.find(level.grams & ((1 << BITS * (n - 1)) - 1))


def prune(levels: list[Level], most: int) -> list[Level]:
    """Keep about `most` n-grams: those whose loss would cost the text most, and their beginnings and ends."""
    links = [ends(levels[n], levels[n - 1], n + 1) for n in range(1, len(levels))]
    lower = levels[0].counts / levels[0].counts.sum()
    worth = [np.full(len(lower), np.inf)]
    for n, (first, last) in enumerate(links, 1):
        counts = levels[n].counts - 0.8
        probability = counts / levels[n - 1].counts[first]
        worth.append(counts * np.abs(np.log(probability / lower[last])))
        lower = probability
    for n in range(len(links), 0, -1):
        for link in links[n - 1]:
            np.maximum.at(worth[n - 1], link, worth[n])
    everything = np.sort(np.concatenate(worth))
    bar = everything[-most] if len(everything) > most else -1.0
    return [level.only(each > bar) for level, each in zip(levels, worth, strict=True)]


def smooth(levels: list[Level]) -> tuple[list[Floats], list[Floats]]:
    """Each n-gram's probability, and the share that is left after it for the order below."""
    links = [ends(levels[n], levels[n - 1], n + 1) for n in range(1, len(levels))]
    probabilities: list[Floats] = []
    backoffs: list[Floats] = []
    for n, level in enumerate(levels):
        counts, size = level.counts, len(level.counts)
        if n < len(links):
            # An n-gram counts once for each longer one that explains it, and in full where none does.
            unexplained = counts - np.bincount(links[n][1], levels[n + 1].counts, size)
            counts = unexplained + np.asarray(context_counts(links[n][1].astype(np.uint32), size))
        counts = counts.astype(np.uint32)
        if n == 0:
            probabilities.append(np.asarray(lowest_order(counts, NO_DISCOUNT)))
            continue
        discounts = estimate_discounts((level.frequencies + small_counts(counts) - small_counts(level.counts)).tolist())
        (first, last), contexts = links[n - 1], levels[n - 1].counts
        dropped = contexts - np.bincount(first, level.counts, len(contexts)).astype(np.float64)
        order = Order(first.astype(np.uint32), counts, len(contexts), discounts, unlisted=dropped)
        backoffs.append(np.asarray(order.backoffs()))
        probabilities.append(np.asarray(order.interpolated(probabilities[-1][last])))
    return probabilities, backoffs


def small_counts(counts: Integers) -> Integers:
    return np.array(frequencies_of(counts.astype(np.uint32)))


def ngram_tables(name: str, symbols: str, order: int, least: int, most: int) -> dict[str, bytes]:
    """The tables that `chinese/ngrams.py` reads. An n-gram must have been seen `least` times."""
    points = points_of(symbols)
    alphabet = np.flatnonzero(np.bincount(points))
    numbers = np.zeros(1 << 16, np.uint16)
    numbers[alphabet] = np.arange(len(alphabet))
    levels = prune(count(numbers[points], order, least), most)
    probabilities, backoffs = smooth(levels)
    tables = {}
    for n, level in enumerate(levels):
        columns = [alphabet[level.grams >> BITS * place & (1 << BITS) - 1] for place in range(n, -1, -1)]
        keys = hashes_of(np.column_stack(columns).astype("<u2").tobytes().decode("utf-16-le"), n + 1)
        cells, slots = pack_ordered(keys, as_bytes(-8 * np.log(probabilities[n])), 0.8 if n else 0.3)
        tables[f"{name}{n + 1}"] = cells
        if n < len(backoffs):
            by_slot = np.zeros(len(cells) // 4, np.uint8)
            by_slot[slots] = as_bytes(-16 * np.log(backoffs[n]))
            tables[f"{name}{n + 1}_backoffs"] = by_slot.tobytes()
    return tables
