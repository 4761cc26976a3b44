"""How much likelier a word is after the two before it than anywhere, in nats.

The word bigram backs off to the bigram of grammar classes, and the class trigram adds what the word before last says.
"""

from typing import TYPE_CHECKING

from cython.cimports.libc.math import exp, log

from spellcorr.candidates.word import Candidate
from spellcorr.providers.model import Model
from spellcorr.storage.ngram_tables import ClassTrigrams, WordBigrams
from spellcorr.storage.table import TableFile

if TYPE_CHECKING:
    from spellcorr.personal.taught import TaughtBigrams


class Context:
    def __init__(self, model: Model, file: TableFile, taught: TaughtBigrams | None = None) -> None:
        weights = model.weights
        self.bigrams, self.taught = WordBigrams(file), taught
        # Class numbers mean something only within the model that gave them out.
        self.classes = ClassTrigrams(file) if model.fits(file) else None
        self.bigram_weight: float = weights["bigram"]
        self.continuation_weight: float = weights["continuation"]
        self.pair_weight: float = weights["class_bigram"]
        self.triple_weight: float = weights["class_trigram"]

    def id_of(self, word: Candidate) -> int:
        return self.bigrams.id_by_hash(word.key)

    def gain(self, class_before: int, last: Candidate, last_id: int, word: Candidate, word_id: int) -> float:
        gain = -self.bigrams.backoff_cost(last_id)
        if self.continuation_weight and (last.word_class or last_id >= 0):
            gain += self.continuation_weight * self.bigrams.continuation(word_id)
        further = 0.0
        if self.classes is not None:
            gain += self.pair_weight * self.classes.pair_gain(last.word_class, word.word_class)
            further = self.triple_weight * self.classes.triple_gain(class_before, last.word_class, word.word_class)
        seen = self.bigrams.probability(last_id, word_id)
        if seen:
            gain = log(seen * exp(word.prior) + exp(gain))
        if self.taught is not None:
            gain = self.taught.gain(last, word, gain)
        return self.bigram_weight * gain + further

    def is_usual_pair(self, first: Candidate, second: Candidate) -> bool:
        """Whether the two were seen together at least as often as chance would have it."""
        return self.bigrams.probability(self.id_of(first), self.id_of(second)) >= exp(-second.prior)

    def class_score(self, before: int, word: Candidate, after: int) -> float:
        """A first guess at what a word gains between two classes."""
        if self.classes is None:
            return 0.0
        return self.classes.pair_gain(before, word.word_class) + self.classes.pair_gain(word.word_class, after)
