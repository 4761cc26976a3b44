"""The thesis's three networks as methods. A network spells its answer itself, so that may be no dictionary word."""

from spellcorr.correction import Correction
from spellcorr.methods.base import Setup
from spellcorr.methods.word_by_word import Ranked, is_correctable
from spellcorr.text.scanner import tokens_in
from spellcorr.text.survey import Survey
from spellcorr.thesis.non_words import NonWords
from spellcorr.thesis.weights import load_trained


class Lstm(NonWords):
    name: str

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        trained = load_trained(self.name, setup.provider)
        from spellcorr.thesis.speller import Speller  # only now is PyTorch known to be there

        self.speller = Speller.restored(*trained)
        self.answers: dict[str, tuple[str, float]] = {}

    def check(self, prose: str, start: int, suggestions: bool, survey: Survey) -> list[Correction]:
        """All the non-words go through the network first, in batches."""
        words = {token.form.lower() for token in tokens_in(prose) if is_correctable(token)}
        self.answers = self.speller.spell(sorted(filter(self.is_non_word, words)))
        return super().check(prose, start, suggestions, survey)

    def mend(self, word: str) -> Ranked:
        answer = self.answers.get(word) or self.speller.spell([word]).get(word)
        return [answer] if answer else []

    def shares(self, ranked: Ranked) -> Ranked:
        return ranked  # the network's own probability


class Lstm1(Lstm):
    name = "lstm-1"


class Lstm2(Lstm):
    name = "lstm-2"


class LstmElmo(Lstm):
    name = "lstm-elmo"
