"""Of the nearest dictionary words, the one with the least sum of edit distance and distance in meaning.

It works because a misspelling that is common enough to have a vector stands in the same contexts as its word.
"""

from math import exp

from spellcorr.methods.base import Setup
from spellcorr.methods.word_by_word import Ranked
from spellcorr.thesis.nearest import Neighbours
from spellcorr.thesis.non_words import NonWords
from spellcorr.thesis.weights import load_trained

CANDIDATES = 10
SHARPNESS = 10  # turns distances into weights; it has no effect on their order


class Vector(NonWords):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.neighbours = Neighbours(setup.provider)
        meta, arrays = load_trained("vector", setup.provider)
        self.rows = {word: row for row, word in enumerate(meta["words"])}
        self.vectors = arrays["vectors"]  # each of length 1

    def cosine_distance(self, word: str, other: str) -> float:
        if word in self.rows and other in self.rows:
            return 1 - float(self.vectors[self.rows[word]] @ self.vectors[self.rows[other]])
        return 1.0

    def mend(self, word: str) -> Ranked:
        distances = {
            other: edits / max(len(word), len(other)) + self.cosine_distance(word, other)
            for other, edits, _ in self.neighbours.by_edits(word, CANDIDATES)[:CANDIDATES]
        }
        return [(other, exp(-SHARPNESS * distances[other])) for other in sorted(distances, key=distances.__getitem__)]
