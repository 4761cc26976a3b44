"""The thesis's second baseline: the nearest dictionary word that adding and removing diacritics can reach."""

from spellcorr.methods import Setup
from spellcorr.methods.nearest import Neighbours, closest
from spellcorr.methods.non_words import NonWords
from spellcorr.methods.word_by_word import Ranked


class DiacriticSwap(NonWords):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.neighbours = Neighbours(self.words)

    def mend(self, word: str) -> Ranked:
        return closest(self.neighbours.by_diacritics(word))
