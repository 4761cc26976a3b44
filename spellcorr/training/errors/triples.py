"""Mines (intended, typed, count) triples from a corpus, after Whitelaw et al. (2009).

A rare term is taken for a misspelling of a much commoner one if they differ in one short stretch and it stands among
that term's usual neighbours. In edited text most such pairs are two right words (`walks`, `walked`), so two more things
count: whether the same change also links many terms that are both common, and whether other terms have such letters.
"""

from array import array
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spellcorr.progress import progress
from spellcorr.text.alignment import difference
from spellcorr.training.corpus import Floats, Integers
from spellcorr.training.vocabulary.terms import Terms

RATIO = 10  # how much commoner the intended term must be
SHORTEST = 3
CANDIDATES = 3  # the commonest terms that are tried for each stretch
MOST_PLACES = 12  # of a rare term, where its neighbours are looked at
GRAM = 4
# The log odds of a misspelling are the sum of these weights times the evidence of `weigh`.
WEIGHTS = {
    "bias": -13.0,
    "shared context": 0.5,
    "log ratio of the counts": 0.5,
    "log count of the rare term": -0.3,
    "log ratio of the change among rare terms to among common ones": 0.8,
    "a single edit": 2.0,
    "log length": 3.0,
    "log count of terms with its rarest letters": -0.6,
}


class Triple(NamedTuple):
    intended: str
    typed: str
    times: int


def mine(terms: Terms) -> list[Triple]:
    typed, intended, evidence = weigh(terms)
    odds = evidence @ np.array(list(WEIGHTS.values()))
    likely = np.flatnonzero(odds > 0)
    best = {typed[pair]: intended[pair] for pair in likely[np.argsort(odds[likely], kind="stable")]}
    return [Triple(terms.words[right], terms.words[wrong], int(terms.counts[wrong])) for wrong, right in best.items()]


def weigh(terms: Terms) -> tuple[Integers, Integers, Floats]:
    """Rare terms, each with a much commoner one near it, and a row of evidence for each such pair."""
    words, counts = terms.words, terms.counts
    lengths = np.array([len(word) for word in words])
    # Names are near all sorts of words, and say nothing of typing.
    usable = terms.wordlike & (lengths >= SHORTEST) & (terms.lower > terms.title + terms.capitals)
    usable &= np.array(["'" not in word[-2:] for word in words])  # any name may take `'s`
    typed, intended = near_pairs(terms, np.flatnonzero(usable))
    numbers: dict[tuple[str, str, str], int] = {}
    changes = np.array(
        [numbers.setdefault(change(words[a], words[b]), len(numbers)) for a, b in zip(typed, intended, strict=True)],
        int,
    )
    rare = counts[intended] >= RATIO * counts[typed]
    among_rare = np.bincount(changes[rare], minlength=len(numbers))
    among_common = np.bincount(changes[~rare & (counts[typed] >= RATIO)], minlength=len(numbers))
    typed, intended, changes = typed[rare], intended[rare], changes[rare]
    single = np.array([len(a + b) <= 1 or len(a) == len(b) == 1 or a == b[::-1] for a, b, _ in numbers], bool)
    evidence = [
        np.ones(len(typed)),
        shared_context(terms, typed, intended),
        np.log(counts[intended] / counts[typed]),
        np.log(counts[typed]),
        np.log((among_rare + 1) / (among_common + 1))[changes],
        single[changes],
        np.log(lengths[intended]),
        np.log(rarest_grams(words, np.flatnonzero(usable))[typed]),
    ]
    return typed, intended, np.column_stack(evidence)


def gaps(word: str) -> Iterator[int]:
    """Two words that differ in one stretch of up to two letters have one of these in common."""
    return (hash((word[:at], word[at + size :])) for size in range(3) for at in range(len(word) - size + 1))


def near_pairs(terms: Terms, usable: Integers) -> tuple[Integers, Integers]:
    """Each term with each commoner one that is not rare and shares a gap with it."""
    keys, owners = array("q"), array("i")
    for number in progress(usable[np.argsort(-terms.counts[usable], kind="stable")].tolist(), desc="near terms"):
        keys.extend(gaps(terms.words[number]))
        owners.extend([number] * (len(keys) - len(owners)))
    order = np.argsort(keys, kind="stable")
    gap, owner = np.array(keys)[order], np.array(owners)[order]
    first = np.searchsorted(gap, gap)
    size, found = len(terms.words), []
    for rank in range(CANDIDATES):
        later = np.flatnonzero(first + rank < np.arange(len(gap)))
        candidate = owner[first[later] + rank]
        found.append((owner[later].astype(np.int64) * size + candidate)[terms.counts[candidate] >= RATIO])
    return np.divmod(np.unique(np.concatenate(found)), size)


def change(typed: str, word: str) -> tuple[str, str, str]:
    """The letters typed, those meant, and where: at the start, in the ending, doubling a letter, or just inside."""
    _, head, wrong, right = difference(typed, word)
    tail = len(word) - head - len(right)
    doubling = head and wrong + right == word[head - 1]
    return wrong, right, "double" if doubling else "start" if not head else "ending" if tail < 2 else "inside"


def shared_context(terms: Terms, typed: Integers, intended: Integers) -> Floats:
    """How much likelier the typed term's neighbours are beside the intended one than anywhere, in nats a place."""
    stream, counts, size = terms.stream, terms.counts, len(terms.words)
    visits = np.minimum(counts[typed], MOST_PLACES)
    pair = np.repeat(np.arange(len(typed)), visits)
    nth = np.arange(len(pair)) - (np.cumsum(visits) - visits)[pair]
    places = np.argsort(stream, kind="stable")[(np.cumsum(counts) - counts)[typed[pair]] + nth]
    codes, seen = np.unique(stream[:-1].astype(np.int64) * size + stream[1:], return_counts=True)
    word, gain = intended[pair], np.zeros(len(pair))
    for side in (-1, 1):
        neighbour = stream[places + side].astype(np.int64)  # the corpus starts and ends with a stop
        wanted = neighbour * size + word if side < 0 else word * size + neighbour
        found = np.minimum(np.searchsorted(codes, wanted), len(codes) - 1)
        together = seen[found] * (codes[found] == wanted)
        expected = counts[word] * (counts[neighbour] / len(stream))
        gain += np.log((together + 0.5) / (expected + 0.5))
    return np.divide(np.bincount(pair, gain, len(typed)), visits)


def rarest_grams(words: list[str], usable: Integers) -> Integers:
    """For each term, how many terms have the rarest of its runs of GRAM letters."""

    def grams(number: int) -> list[str]:
        padded = f" {words[number]} "
        return [padded[at : at + GRAM] for at in range(len(padded) - GRAM + 1)]

    counts = Counter(gram for number in usable.tolist() for gram in grams(number))
    rarest = np.ones(len(words), np.int64)
    rarest[usable] = [min(map(counts.__getitem__, grams(number))) for number in usable.tolist()]
    return rarest
