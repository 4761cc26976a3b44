"""What a survey says of the writer and of an unknown word, for the confidence model.

The same unknown word is likelier a typo in a text that is full of them than in a careful one full of terms.
"""

import cython
from cython.cimports.libc.math import exp, log

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.morphology import key_of
from spellcorr.candidates.word import Word
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import mix
from spellcorr.storage.store import Store
from spellcorr.text.survey import Survey

SHORTEST_STEM = 4
EVIDENT = 4.0  # nats by which a candidate leads where the word is as likely a typo as not


@cython.no_gc
@cython.cclass
class Background:
    """A survey, and how many of its sampled words so far are typos, lack diacritics, and are unknown but right."""

    survey: Survey
    store: Store
    endings: list[str]  # the language's commonest
    sampled: int
    typos: float
    unmarked: float
    terms: float
    counted: Word | None  # the last whose `forms` were counted, when the survey had so many words
    counted_at: int
    forms: int

    def rate(self, count: float) -> float:
        """The log of so many a running word. A short text says little, so it stays near a middling rate."""
        return log(min((count + 0.5) / (self.survey.words + 50), 0.1))

    def other_forms(self, word: Word) -> int:
        """How many unlisted words of the input have this one's stem and another ending."""
        text, most, survey = word.text, 0, self.survey
        if word is self.counted and survey.filled == self.counted_at:  # the decider asks just after the classifiers
            return self.forms
        for own in self.endings:
            cut = len(text) - len(own)
            if cut >= SHORTEST_STEM and text.endswith(own):
                stem, count = key_of(text, 0, cut), 0
                for ending in self.endings:
                    key = stem
                    for letter in ending:
                        key = mix(key, ord(letter))
                    if ending is not own and survey.has(key):
                        count += not self.store.is_listed(text[:cut] + ending)
                most = max(most, count)
        self.counted, self.counted_at, self.forms = word, survey.filled, most
        return most


class Surveyor:
    """Reads surveys with a language's lexicon."""

    def __init__(self, model: Model, lexicon: Lexicon) -> None:
        self.lexicon, self.store = lexicon, model.store
        self.endings: list[str] = model.settings["endings"]
        self.last: Background | None = None

    def background(self, survey: Survey) -> Background:
        """Each sampled word is weighed once, however often this is asked."""
        known = self.last
        if known is not None and known.survey is survey and known.sampled == len(survey.sample):
            return known
        new = self.last = Background.__new__(Background)
        new.survey, new.store, new.endings = survey, self.store, self.endings
        new.counted = None
        new.sampled, new.typos, new.unmarked, new.terms = 0, 0.0, 0.0, 0.0
        if known is not None and known.survey is survey:
            new.sampled, new.typos, new.unmarked, new.terms = known.sampled, known.typos, known.unmarked, known.terms
        for form, weight in survey.sample[new.sampled :]:
            word = self.lexicon.word(form)
            if not word.listed:
                typo, unmarked = wrongness(word, word.lead), wrongness(word, word.bare_lead)
                new.unmarked += weight * unmarked
                new.typos += weight * typo * (1 - unmarked)
                new.terms += weight * (1 - typo) * (1 - unmarked)
        new.sampled = len(survey.sample)
        return new


def wrongness(word: Word, lead: float) -> float:
    return 1 / (1 + exp(min(lead + EVIDENT, 50.0))) if word.candidates is not None else 0.0
