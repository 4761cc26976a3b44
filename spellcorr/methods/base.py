"""What a method is made from, and what it must do."""

from typing import NamedTuple, Protocol

from spellcorr.correction import Correction, Explanation
from spellcorr.errors import SpellcorrError
from spellcorr.personal.dictionary import PersonalDictionary
from spellcorr.providers.bigrams import BigramsProvider, PairsProvider
from spellcorr.providers.model import Model
from spellcorr.providers.words import KnownWordsProvider, WordsProvider
from spellcorr.text.survey import Survey
lazy from spellcorr.personal.layer import Layer


class Setup(NamedTuple):
    words: WordsProvider
    bigrams: PairsProvider | None
    dictionary: PersonalDictionary
    min_confidence: float | None = None  # None for the method's own default
    classifier: str | None = None
    layer: Layer | None = None  # what the user has taught; the corrector applies its overrides itself
    fast: bool = False  # do without the context network

    @property
    def built_in(self) -> bool:
        return isinstance(self.words, KnownWordsProvider) and isinstance(self.bigrams, BigramsProvider | None)

    @property
    def provider(self) -> KnownWordsProvider:
        """The words, for a method that needs more of them than `known` and `P`."""
        if not (isinstance(self.words, KnownWordsProvider) and self.built_in):
            raise SpellcorrError("this method needs the built-in providers; use method='classic'")
        return self.words

    @property
    def model(self) -> Model:
        return self.provider.model(self.bigrams.file if isinstance(self.bigrams, BigramsProvider) else None)


class Method(Protocol):
    def check(self, prose: str, start: int, suggestions: bool, survey: Survey) -> list[Correction]:
        """The corrections of `prose[start:]`, in order, with offsets from `start`. The rest is left context."""
        ...

    def explain(self, word: str, limit: int) -> list[Explanation]:
        """The word's candidates, likeliest first."""
        ...
