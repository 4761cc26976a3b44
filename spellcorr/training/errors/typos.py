"""Makes typos. A built model's error tables are read the other way: from what was meant to what gets typed.

    typos = Typos(words.language)
    typos.mistype("przyszedł", random)           # one error or two, of any kind, at the model's own rates
    typos.by_ear.draw("przyszedł", random, 3)    # three with one error each; `by_finger` likewise

Words are in lower case. A typo may happen to be another word or, rarely, the same one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, product
from math import exp
from random import Random
from typing import NamedTuple

from spellcorr.candidates.channel import BY_EAR, MISSING
from spellcorr.candidates.rules import EDGE, read_rules
from spellcorr.storage.table import TableFile

EDIT_TABLES = "substitutions", "omissions", "extras_after", "extras_before", "swaps"
HALVED = 0.7  # as a cost: two tables tell of each extra letter
SECOND_ERROR = 0.07  # the share of typos that have one


class Mistyping(NamedTuple):
    """One way to get a piece of a word wrong. EDGE stands for the word's start or end."""

    typed: str
    meant: str
    cost: float
    first: float = 0.0  # added on the word's first letter
    last: float = 0.0  # and on its last


class ErrorSource:
    """Draws from all the ways to mistype all the pieces of a word, each by its rate."""

    def __init__(self, ways: Iterable[Mistyping]) -> None:
        self.ways: defaultdict[str, list[Mistyping]] = defaultdict(list)
        for way in ways:
            self.ways[way.meant].append(way)
        self.longest = max(map(len, self.ways), default=0)
        self.running_rates = cache(self._running_rates)

    def _running_rates(self, meant: str, first: bool, last: bool) -> list[float]:
        return list(accumulate(exp(-way.cost - first * way.first - last * way.last) for way in self.ways[meant]))

    def draw(self, word: str, random: Random, count: int = 1) -> list[str]:
        """The word with one error, `count` times over; nothing if none of these errors can happen to it."""
        padded = EDGE + word + EDGE
        places = [
            (start, end, self.running_rates(padded[start:end], start == 0 or end == 2, end > len(word)))
            for start in range(len(padded))
            for end in range(start + 1, min(start + self.longest, len(padded)) + 1)
            if padded[start:end] in self.ways
        ]
        typos = []
        for start, end, rates in random.choices(places, [rates[-1] for *_, rates in places], k=count) if places else ():
            (way,) = random.choices(self.ways[padded[start:end]], cum_weights=rates)
            typos.append((padded[:start] + way.typed + padded[end:]).replace(EDGE, ""))
        return typos


class Typos:
    """`language` is a model's `language.bin`."""

    def __init__(self, language: TableFile) -> None:
        ear: list[Mistyping] = []
        finger = list(single_edits(language))
        for typed, meant, cost, flags in read_rules(language):
            if not flags & MISSING:  # that is a rule's twin for those who type no diacritics
                (ear if flags & BY_EAR else finger).append(Mistyping(typed, meant, cost))
        self.by_ear, self.by_finger, self.by_either = ErrorSource(ear), ErrorSource(finger), ErrorSource(ear + finger)
        plain = dict(zip(language.meta["alphabet"], language.meta["plain"], strict=True))
        self.folding = str.maketrans({a.upper()[0]: b.upper()[0] for a, b in plain.items()} | plain)

    def mistype(self, word: str, random: Random) -> str:
        for _ in range(1 + (random.random() < SECOND_ERROR)):
            word = self.by_either.draw(word, random)[0] or word
        return word

    def without_marks(self, word: str) -> str:
        """This and the next keep the letters' case."""
        return word.translate(self.folding)

    def without_a_mark(self, word: str, random: Random) -> str:
        bare = self.without_marks(word)
        if bare == word:
            return word
        at = random.choice([at for at in range(len(word)) if word[at] != bare[at]])
        return word[:at] + bare[at] + word[at + 1 :]


def single_edits(language: TableFile) -> Iterator[Mistyping]:
    tables = [language.table(name).whole("B") for name in EDIT_TABLES]
    code, edges = (EDGE + language.meta["alphabet"]).index, language.meta["edges"]
    substituted, omitted, extra, swapped = (edges[at : at + 2] for at in range(0, 8, 2))
    for a, b in product(EDGE + language.meta["letters"], repeat=2):
        substitution, omission, after, before, swap = (table[code(a) << 8 | code(b)] / 8 for table in tables)
        if EDGE not in (a, b) and a != b:
            yield Mistyping(a, b, substitution, *substituted)
            yield Mistyping(a + b, b + a, swap, *swapped)
        if b != EDGE:
            yield Mistyping(a, a + b, omission, *omitted)
            yield Mistyping(a + b, a, after + HALVED, *extra)
        if a != EDGE:
            yield Mistyping(a + b, b, before + HALVED, *extra)
