"""The base of the thesis's methods. They mend a word that the dictionary lacks, and see none of its neighbours."""

from functools import lru_cache

from spellcorr.methods.base import Setup
from spellcorr.methods.word_by_word import REMEMBERED, Ranked, WordByWord


class NonWords(WordByWord):
    """A method gives `mend`."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.letters = frozenset(setup.model.store.alphabet)
        self.remembered = lru_cache(maxsize=REMEMBERED)(self.rank)

    def mend(self, word: str) -> Ranked:
        """The candidates for a non-word, if it has any."""
        raise NotImplementedError

    def is_non_word(self, word: str) -> bool:
        """A word in another script is not one."""
        return self.letters.issuperset(word) and not self.words.P(word)

    def rank(self, word: str) -> Ranked:
        return (self.is_non_word(word) and self.mend(word)) or [(word, 1.0)]

    def ranked(self, word: str, previous: str | None) -> Ranked:
        return self.remembered(word)
