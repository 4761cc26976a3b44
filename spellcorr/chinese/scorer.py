"""One sentence under all the models, and the first, cheap choice of the candidates that deserve a closer look."""

from spellcorr.chinese.candidates import CandidateFinder, Rewrite
from spellcorr.chinese.cloze import Cloze
from spellcorr.chinese.ngrams import Ngrams
from spellcorr.chinese.script import Script
from spellcorr.chinese.sentence import Sentence
from spellcorr.chinese.words import Words
from spellcorr.providers.model import Model


class SentenceScorer:
    """Read into `sentence`, then call `score`. Without the file of n-grams, only the words count."""

    def __init__(self, model: Model) -> None:
        context, weights = model.context, model.weights
        self.sentence = Sentence()
        self.script = Script(model.language)
        self.finder = CandidateFinder(model, self.script, self.sentence)
        self.words = Words(model.hashed_store, self.sentence, weights["lone_character"])
        self.general = Ngrams(context, "general", self.sentence, weights) if context else None
        self.everyday = Ngrams(context, "everyday", self.sentence, weights) if context else None
        self.cloze = Cloze(context, self.sentence) if context and "cloze" in context.meta else None
        self.word_share: float = weights["word_share"]
        self.ngram_beam: float = weights["ngram_beam"]
        self.beam: float = weights["beam"]

    def score(self) -> None:
        self.words.read()
        if self.general is not None and self.everyday is not None:
            self.general.read()
            self.everyday.read()

    def gain(self, candidate: Rewrite, least: float) -> float:
        """What the candidate takes off the sentence's cost. Anything below `least`, if the n-grams alone say so."""
        candidate.swap(self.sentence)
        if self.general is None:
            gain = self.words.through(candidate.start, candidate.end)
        else:
            gain = self.general.trial(candidate.start, candidate.end, least)
            if gain >= least:
                gain += self.word_share * (self.words.through(candidate.start, candidate.end) - gain)
            else:
                gain = -100.0
        candidate.swap(self.sentence)
        return gain

    def shortlist(self, start: int, end: int) -> list[Rewrite]:
        """The candidates that begin in `start:end` and are within the beams."""
        found = []
        for place in range(start, end):
            count = self.finder.find(place)
            if self.general is not None:
                self.general.warm(place, self.finder.firsts, count)
            for number in range(count):
                candidate = self.finder.load(number)
                merit = self.gain(candidate, candidate.channel - self.ngram_beam) - candidate.channel
                if merit > -self.beam:
                    found.append(self.finder.keep(merit))
        return found
