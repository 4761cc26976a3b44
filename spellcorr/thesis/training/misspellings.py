"""Draws misspellings from a model: words by their frequency, and slips by the rates of its error model.

The tables are those of `candidates/channel.py`, read the other way: from what was meant to what gets typed.
"""

from bisect import bisect
from collections import defaultdict
from functools import cache
from heapq import nsmallest
from itertools import accumulate, product
from math import exp
from random import Random

from spellcorr.candidates.channel import AT_END, AT_START
from spellcorr.errors import SpellcorrError
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.storage.store import UNLISTED, cost_of, flags_of
from spellcorr.thesis.letters import Letters

EDGE = " "
SUBSTITUTION, OMISSION, EXTRA, SWAP, RULE = range(5)  # the first four in the order of the model's `edges`
LONGEST_PIECE = 5
HALVED = 0.7  # as a cost: two tables tell of each extra letter
VOCABULARY = 150_000
FLATTENING = 0.75  # the power of a word's frequency: people seldom mistype the commonest words
# The shares of misspellings that lose one diacritic, that lose all, and that have a second slip.
ONE_MARK, ALL_MARKS, SECOND_SLIP = 0.17, 0.08, 0.06


class Misspellings:
    def __init__(self, words: KnownWordsProvider, letters: Letters) -> None:
        self.provider, self.letters, self.language = words, letters, words.language
        meta = self.language.meta
        self.folding = str.maketrans(meta["alphabet"], meta["plain"])
        self.slips: defaultdict[str, list[tuple[str, int, float]]] = defaultdict(list)  # typed, kind and cost
        self.read_edits()
        self.read_rules()
        self.ways = cache(self.list_ways)
        listed = (
            (cost_of(entry), word) for word, entry in words.model().store.entries() if not flags_of(entry) & UNLISTED
        )
        common = [(cost, word) for cost, word in nsmallest(VOCABULARY, listed) if len(word) > 2 and letters.fits(word)]
        if not common:
            raise SpellcorrError("the model has no words in its language's letters to generate pairs from")
        self.words = [word for _, word in common]
        self.totals = list(accumulate(len(word) * exp(-FLATTENING * cost) for cost, word in common))

    def read_edits(self) -> None:
        names = "substitutions", "omissions", "extras_after", "extras_before", "swaps"
        tables = [self.language.table(name).whole("B") for name in names]
        code = (EDGE + self.language.meta["alphabet"]).index
        for a, b in product(EDGE + self.language.meta["letters"], repeat=2):
            substitution, omission, after, before, swap = (table[code(a) << 8 | code(b)] / 8 for table in tables)
            if EDGE not in (a, b) and a != b:
                self.slips[b].append((a, SUBSTITUTION, substitution))
                self.slips[b + a].append((a + b, SWAP, swap))
            if b != EDGE:
                self.slips[a + b].append((a, OMISSION, omission))
                self.slips[a].append((a + b, EXTRA, after + HALVED))
            if a != EDGE:
                self.slips[b].append((a + b, EXTRA, before + HALVED))

    def read_rules(self) -> None:
        cells, alphabet = self.language.table("rules").whole("I"), self.language.meta["alphabet"]
        for rule in range(self.language.table("rule_starts").whole("I")[256]):
            *sides, details = cells[3 * rule : 3 * rule + 3]
            head, tail = (EDGE * bool(details >> 8 & place) for place in (AT_START, AT_END))
            typed, meant = (
                "".join(alphabet[code - 1] for code in side.to_bytes(4, "little") if code) for side in sides
            )
            self.slips[head + meant + tail].append((head + typed + tail, RULE, (details & 255) / 8))

    def list_ways(self, meant: str, first: bool, last: bool) -> tuple[list[str], list[float]]:
        """What may be typed for a piece of a word, with the running total of the rates."""
        edges, slips = [*self.language.meta["edges"], 0, 0], self.slips[meant]
        rates = (exp(-cost - first * edges[2 * kind] - last * edges[2 * kind + 1]) for _, kind, cost in slips)
        return [typed for typed, _, _ in slips], list(accumulate(rates))

    def slip(self, word: str, random: Random) -> str:
        padded, total = EDGE + word + EDGE, 0.0
        places, totals = [], []
        for start in range(len(padded)):
            for end in range(start + 1, min(start + LONGEST_PIECE, len(padded)) + 1):
                if padded[start:end] in self.slips:
                    typed, rates = self.ways(padded[start:end], start == 0 or end == 2, end > len(word))
                    total += rates[-1]
                    places.append((start, end, typed, rates))
                    totals.append(total)
        start, end, typed, rates = places[pick(totals, random)]
        return (padded[:start] + typed[pick(rates, random)] + padded[end:]).strip()

    def mistype(self, word: str, random: Random) -> str:
        bare, chance = word.translate(self.folding), random.random()
        if bare != word and chance < ONE_MARK + ALL_MARKS:
            at = random.choice([at for at in range(len(word)) if word[at] != bare[at]])
            return bare if chance < ALL_MARKS else word[:at] + bare[at] + word[at + 1 :]
        typed = self.slip(word, random)
        return self.slip(typed, random) if random.random() < SECOND_SLIP else typed

    def pair(self, random: Random, word: str | None = None) -> tuple[str, str]:
        """A non-word and its word, which is `word` if that can be managed."""
        while True:
            word = word or self.words[pick(self.totals, random)]
            typed = self.mistype(word, random)
            if typed != word and self.letters.fits(typed) and not self.provider.P(typed):
                return typed, word
            word = None


def pick(totals: list[float], random: Random) -> int:
    return bisect(totals, random.random() * totals[-1], hi=len(totals) - 1)
