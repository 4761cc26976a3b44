"""How much likelier a word is after the two before it than anywhere, in nats.

The word bigram backs off to the bigram of grammar classes, and the class trigram adds what the word before last says.
"""

from typing import Any

from cython.cimports.libc.math import exp, log

from spellcorr.candidates.word import Candidate
from spellcorr.providers.ngram_tables import ClassTrigrams, WordBigrams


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
        gain = -self.bigrams.backoff_cost(last.id)
        if last.word_class or last.id >= 0:
            gain += self.continuation_weight * self.bigrams.continuation(word.id)
        further = 0.0
        if self.classes is not None:
            gain += self.pair_weight * self.classes.pair_gain(last.word_class, word.word_class)
            further = self.triple_weight * self.classes.triple_gain(class_before, last.word_class, word.word_class)
        seen = self.bigrams.probability(last.id, word.id)
        if seen:
            gain = log(seen * exp(word.prior) + exp(gain))
        if self.taught is not None:
            gain = self.taught.gain(last, word, gain)
        return self.bigram_weight * gain + further
