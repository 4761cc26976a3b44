"""The thesis's first baseline: the nearest dictionary word by Levenshtein distance."""

from spellcorr.methods import Setup
from spellcorr.methods.nearest import Neighbours, closest
from spellcorr.methods.non_words import NonWords
from spellcorr.methods.word_by_word import Ranked


class EditDistance(NonWords):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.neighbours = Neighbours(self.words)

    def mend(self, word: str) -> Ranked:
        return closest(self.neighbours.by_edits(word, 1))
