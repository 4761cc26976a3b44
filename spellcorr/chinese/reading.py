"""One sentence under all the models, and the first, cheap choice of the rivals that deserve a closer look."""

from spellcorr.chinese.candidates import Rival, Rivals
from spellcorr.chinese.cloze import Cloze
from spellcorr.chinese.ngrams import Ngrams
from spellcorr.chinese.script import Script
from spellcorr.chinese.sentence import Sentence
from spellcorr.chinese.words import Words
from spellcorr.storage.hashed_store import HashedStore
from spellcorr.storage.table import TableFile


class Reading:
    """Read into `sentence`, then call `score`. Without the file of n-grams, only the words count."""

    def __init__(self, language: TableFile, store: HashedStore, context: TableFile | None) -> None:
        self.sentence = Sentence()
        self.script = Script(language)
        self.rivals = Rivals(language, self.script, self.sentence)
        self.words = Words(store, self.sentence)
        self.general = Ngrams(context, "general", self.sentence) if context else None
        self.everyday = Ngrams(context, "everyday", self.sentence) if context else None
        self.cloze = Cloze(context, self.sentence) if context else None
        weights = language.meta["weights"]
        self.word_share: float = weights["word_share"]
        self.ngram_beam: float = weights["ngram_beam"]
        self.beam: float = weights["beam"]

    def score(self) -> None:
        self.words.read()
        if self.general is not None and self.everyday is not None:
            self.general.read()
            self.everyday.read()

    def gain(self, rival: Rival, least: float) -> float:
        """What the rival takes off the sentence's cost. Anything below `least`, if the n-grams alone say so."""
        rival.swap(self.sentence)
        if self.general is None:
            gain = self.words.through(rival.start, rival.end)
        else:
            gain = self.general.trial(rival.start, rival.end, least)
            if gain >= least:
                gain += self.word_share * (self.words.through(rival.start, rival.end) - gain)
            else:
                gain = -100.0
        rival.swap(self.sentence)
        return gain

    def shortlist(self, start: int, end: int) -> list[Rival]:
        """The rivals that begin in `start:end` and are within the beams."""
        found = []
        for place in range(start, end):
            count = self.rivals.find(place)
            if self.general is not None:
                self.general.warm(place, self.rivals.firsts, count)
            for number in range(count):
                rival = self.rivals.load(number)
                merit = self.gain(rival, rival.slip - self.ngram_beam) - rival.slip
                if merit > -self.beam:
                    found.append(self.rivals.keep(merit))
        return found
