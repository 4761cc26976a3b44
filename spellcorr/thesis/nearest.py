"""The dictionary words nearest to a string, by Levenshtein distance."""

from collections.abc import Iterable
from typing import NamedTuple

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Match, Search
from spellcorr.methods.word_by_word import Ranked, best_first
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.text.alignment import levenshtein

FURTHEST = 3  # edits


class Neighbour(NamedTuple):
    word: str
    distance: int
    frequency: float


class Neighbours:
    """Lists come nearest first, and among equals commonest first."""

    def __init__(self, words: KnownWordsProvider) -> None:
        self.words = words
        self.search = Search([words.model().store], Channel(words.language))

    def by_edits(self, word: str, enough: int) -> list[Neighbour]:
        """Widens the search until it has `enough` words, or has gone FURTHEST."""
        for edits in range(1, FURTHEST + 1):
            # The search counts a swap as one edit, so it finds a little more than is wanted.
            found = [near for near in self.measured(word, self.search.near(word, edits)) if near.distance <= edits]
            if len(found) >= enough:
                break
        return found

    def by_diacritics(self, word: str) -> list[Neighbour]:
        return self.measured(word, self.search.variants(word, float("inf")))

    def measured(self, word: str, matches: Iterable[Match]) -> list[Neighbour]:
        listed = best_first((match.text, self.words.P(match.text)) for match in matches)
        found = [Neighbour(other, levenshtein(word, other), frequency) for other, frequency in listed if frequency]
        return sorted(found, key=lambda near: near.distance)


def closest(found: list[Neighbour]) -> Ranked:
    """Those that tie for nearest, weighted by frequency."""
    return [(near.word, near.frequency) for near in found if near.distance == found[0].distance]
