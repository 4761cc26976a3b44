"""The thesis's first baseline: the nearest dictionary word by Levenshtein distance."""

from spellcorr.methods.base import Setup
from spellcorr.methods.word_by_word import Ranked
from spellcorr.thesis.nearest import Neighbours, closest
from spellcorr.thesis.non_words import NonWords


class EditDistance(NonWords):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.neighbours = Neighbours(setup.provider)

    def mend(self, word: str) -> Ranked:
        return closest(self.neighbours.by_edits(word, 1))
