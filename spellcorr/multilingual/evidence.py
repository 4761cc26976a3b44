"""What a word says about its language.

The models themselves are asked, and not a general identifier of languages: they also know Polish that has typos and no
diacritics, and they cost no download.
"""

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Search
from spellcorr.lock import LOCK
from spellcorr.methods.base import Setup
from spellcorr.providers.models import lookup_form
from spellcorr.storage.store import cost_of

IDEOGRAPHS = "\u2e80"  # from here up

# A logistic regression of a line's language on its words: programs' messages in 20 other languages, against Polish and
# English sentences with typos. A long word or a common one is seldom in a dictionary by chance.
BASE, PER_LETTER, PER_NAT = 2.4, 0.47, 0.37
UNMARKED = 0.4  # more for a word that lacks only its diacritics
MOST_FOR, MOST_AGAINST = 2.4, -3.0  # a word may be a loan or a name, so no single one proves much
BEAM = 1.0  # nats; only the best candidate matters
MOST_WORDS = 1 << 17


class WordEvidence(dict[str, float]):
    """For any word, the log odds that its text is in this model's language, and not in one that has no model.

    With `typos`, a word counts as the likeliest that it may stand for. That takes a search. The user's own
    words count against no language.
    """

    def __init__(self, setup: Setup, *, typos: bool) -> None:
        model = setup.model
        self._model, self._own, self._typos = model, set(map(lookup_form, setup.dictionary.words)), typos
        if model.kind == "words":
            self._store, self._search = model.store, Search([model.store], Channel(model.language), model.lookahead)

    def __missing__(self, word: str) -> float:
        if len(self) >= MOST_WORDS:
            self.clear()
        with LOCK:
            form = lookup_form(word)
            self[word] = odds = min(max(self._odds(form), 0.0 if form in self._own else MOST_AGAINST), MOST_FOR)
        return odds

    def _odds(self, form: str) -> float:
        if self._model.kind == "characters":  # Chinese has words in Latin letters too, and they say nothing
            return 0.0 if form < IDEOGRAPHS else MOST_FOR if "\u3400" <= form < "\ua000" else MOST_AGAINST
        if not self._store.can_spell(form):
            return MOST_AGAINST if form < IDEOGRAPHS else MOST_AGAINST / 3  # one of those is only part of a word
        odds = BASE + PER_LETTER * len(form)
        if not self._typos and (entry := self._store.entry(form)):
            return odds - PER_NAT * cost_of(entry)
        found = [(match, UNMARKED * (match.text != form)) for match in self._search.variants(form)]
        if self._typos and not found:
            found = [(match, 0.0) for match in self._search.find(form, (odds - MOST_AGAINST) / PER_NAT, BEAM, 1)]
        each = [odds + bonus - PER_NAT * (cost_of(match.entry) + match.channel) for match, bonus in found]
        return max(each, default=MOST_AGAINST)
