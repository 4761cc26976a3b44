"""Draws pairs of a non-word and its word from a model: words by their frequency, and typos by its error model."""

from heapq import nsmallest
from itertools import accumulate
from math import exp
from random import Random

from spellcorr.errors import SpellcorrError
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.storage.store import UNLISTED, cost_of, flags_of
from spellcorr.thesis.letters import Letters
from spellcorr.training.errors.typos import Typos

VOCABULARY = 150_000
FLATTENING = 0.75  # the power of a word's frequency: people seldom mistype the commonest words
ONE_MARK, ALL_MARKS = 0.17, 0.08  # the shares of misspellings that only lose one diacritic, or all


class Misspellings:
    def __init__(self, words: KnownWordsProvider, letters: Letters) -> None:
        self.provider, self.letters, self.typos = words, letters, Typos(words.language)
        listed = (
            (cost_of(entry), word) for word, entry in words.model().store.entries() if not flags_of(entry) & UNLISTED
        )
        common = [(cost, word) for cost, word in nsmallest(VOCABULARY, listed) if len(word) > 2 and letters.fits(word)]
        if not common:
            raise SpellcorrError("the model has no words in its language's letters to generate pairs from")
        self.words = [word for _, word in common]
        self.totals = list(accumulate(len(word) * exp(-FLATTENING * cost) for cost, word in common))

    def mistype(self, word: str, random: Random) -> str:
        bare, chance = self.typos.without_marks(word), random.random()
        if bare != word and chance < ONE_MARK + ALL_MARKS:
            return bare if chance < ALL_MARKS else self.typos.without_a_mark(word, random)
        return self.typos.mistype(word, random)

    def pair(self, random: Random, word: str | None = None) -> tuple[str, str]:
        """A non-word and its word, which is `word` if that can be managed."""
        while True:
            word = word or random.choices(self.words, cum_weights=self.totals)[0]
            typed = self.mistype(word, random)
            if typed != word and self.letters.fits(typed) and not self.provider.P(typed):
                return typed, word
            word = None
