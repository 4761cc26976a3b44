"""How much likelier a word is after the two before it than anywhere, in nats.

The word bigram backs off to the bigram of grammar classes, and the class trigram adds what the word before last says.
"""

from typing import Any

from cython.cimports.libc.math import exp, log

from spellcorr.candidates import word as words
from spellcorr.candidates.word import Candidate
from spellcorr.storage.ngram_tables import ClassTrigrams, WordBigrams

UNSOUGHT = words.UNSOUGHT


class Context:
    def __init__(
        self, weights: dict[str, Any], bigrams: WordBigrams, classes: ClassTrigrams | None, taught: Any = None
    ) -> None:
        self.bigrams, self.classes = bigrams, classes
        self.taught = taught  # the user's `TaughtBigrams`
        self.bigram_weight: float = weights["bigram"]
        self.continuation_weight: float = weights.get("continuation", 0.0)
        self.pair_weight: float = weights["class_bigram"]
        self.triple_weight: float = weights["class_trigram"]

    def gain(self, class_before: int, last: Candidate, word: Candidate) -> float:
        gain = -self.bigrams.backoff_cost(self.id_of(last))
        if self.continuation_weight and (last.word_class or last.id >= 0):
            gain += self.continuation_weight * self.bigrams.continuation(self.id_of(word))
        further = 0.0
        if self.classes is not None:
            gain += self.pair_weight * self.classes.pair_gain(last.word_class, word.word_class)
            further = self.triple_weight * self.classes.triple_gain(class_before, last.word_class, word.word_class)
        seen = self.bigrams.probability(last.id, self.id_of(word))
        if seen:
            gain = log(seen * exp(word.prior) + exp(gain))
        if self.taught is not None:
            gain = self.taught.gain(last, word, gain)
        return self.bigram_weight * gain + further

    def id_of(self, word: Candidate) -> int:
        if word.id == UNSOUGHT:
            word.id = self.bigrams.id_by_hash(word.key)
        return word.id

    def glance(self, before: int, word: Candidate, after: int) -> float:
        """A first guess at what a word gains between two classes."""
        if self.classes is None:
            return 0.0
        return self.classes.pair_gain(before, word.word_class) + self.classes.pair_gain(word.word_class, after)
