"""The pipeline: text -> passages of prose -> a survey of them all -> a method's corrections of each -> text."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Any
from unicodedata import normalize

from spellcorr.correction import KINDS, Correction, Explanation, Suggestion, splice
from spellcorr.documents.document import Passage, in_context, passages
from spellcorr.documents.languages import LanguageFilter
from spellcorr.errors import SpellcorrError
from spellcorr.lock import LOCK
from spellcorr.methods import DEFAULT, load_method, method_for
from spellcorr.methods.base import Setup
from spellcorr.personal.dictionary import PersonalDictionary
from spellcorr.providers.bigrams import PairsProvider
from spellcorr.providers.models import StrPath, languages, model_name, opening
from spellcorr.providers.words import WordsProvider
from spellcorr.text.survey import ALL_ASKED, LOWER_CASE_ASKED, NOT_ASKED, Survey
lazy from spellcorr.personal.layer import Layer
lazy from spellcorr.personal.overrides import Overrides


class Corrector[S](ABC):
    """What is done with whole texts, given what to do with a passage. `S` is its kind of survey."""

    uses_survey: bool

    def correction(self, word: str, previous_word: str | None = None) -> str:
        """The word as it was likely meant, after `previous_word`."""
        before = f"{previous_word} " if previous_word else ""
        return splice(word, self.check_passage(Passage(word, word), before, False, self.new_survey(True, ALL_ASKED)))

    def sentence_correction(self, sentence: str, print_words: bool = False) -> str:
        """The text with its corrections made. With `print_words` it is also written to stdout."""
        corrected = splice(sentence, self.check(sentence))
        if print_words:
            sys.stdout.write(corrected)
        return corrected

    def check(self, text: str, *, suggestions: bool = False, asked: bool = False, **format: Any) -> list[Correction]:
        """The corrections of `text`, in order, in the light of all of it. The other keywords are those of `stream`.

        With `asked`, a word that stands alone gets its best guess. So does a text that is one word in lower case.
        """
        read = list(passages([text], **format))
        lone = len(text.split(maxsplit=1)) == 1
        survey = self.new_survey(asked=ALL_ASKED if asked else LOWER_CASE_ASKED if lone else NOT_ASKED)
        for passage, before in in_context(read):
            self.survey_passage(passage, survey, before)
        corrections: list[Correction] = []
        offset = 0
        for source, found in self._checked(read, suggestions, survey):
            corrections += [each.moved(offset) for each in found] if offset else found
            offset += len(source)
        return corrections

    def stream(
        self,
        chunks: Iterable[str],
        *,
        suggestions: bool = False,
        format: str = "text",
        column: str | None = None,
        field: str | None = None,
    ) -> Iterator[tuple[str, list[Correction]]]:
        """Each run of whole lines as it arrives, with the corrections within it. It learns from the lines before.

        `suggestions` adds the words that are probably wrong but have no confident fix.
        """
        survey = self.new_survey(True, LOWER_CASE_ASKED if format == "text" else NOT_ASKED)
        return self._checked(passages(chunks, format, column=column, field=field), suggestions, survey)

    def _checked(self, read: Iterable[Passage], suggestions: bool, survey: S) -> Iterator[tuple[str, list[Correction]]]:
        for passage, before in in_context(read):
            yield passage.source, self.check_passage(passage, before, suggestions, survey)

    def suggest(self, word: str, limit: int = 10) -> list[Suggestion]:
        """What the word may have been meant as, likeliest first."""
        return [Suggestion(found.word, found.probability) for found in self.explain(word, limit)]

    @abstractmethod
    def explain(self, word: str, limit: int = 10) -> list[Explanation]:
        """The same as `suggest`, with the costs behind each probability."""

    @abstractmethod
    def new_survey(self, growing: bool = False, asked: int = NOT_ASKED) -> S: ...

    @abstractmethod
    def survey_passage(self, passage: Passage, survey: S, before: str = "") -> None:
        """Add a passage to a survey, without checking it."""

    @abstractmethod
    def check_passage(
        self, passage: Passage, before: str = "", suggestions: bool = False, survey: S | None = None
    ) -> list[Correction]:
        """The corrections of one passage. `before` is the last LOOKBACK characters of the prose before it.

        The survey has the whole input already, or else is growing.
        """


class SpellCorrector(Corrector[Survey]):
    """Corrects text with the words of one provider and, if given, the context of another.

    method: "noisy-channel" or another of `spellcorr.methods.METHODS`; "classic" for providers of your own.
    min_confidence: corrections less sure than this are only suggestions.
    only: the kinds of correction to make; all by default.
    dictionary: a personal dictionary, or the paths of some.
    classifier: "logistic" or "margin"; by default the one that did better when the model was built.
    layer: what `spellcorr-model learn` has learnt, or the path of its file.
    fast: do without the context network.

    It is safe to share between threads, and pickles as its settings and the model's path.
    """

    def __init__(
        self,
        words_provider: WordsProvider,
        bigrams_provider: PairsProvider | None = None,
        *,
        method: str | None = None,
        min_confidence: float | None = None,
        only: str | Iterable[str] | None = None,
        dictionary: PersonalDictionary | StrPath | Iterable[StrPath] | None = None,
        classifier: str | None = None,
        layer: Layer | StrPath | None = None,
        fast: bool = False,
    ) -> None:
        if min_confidence is not None and not 0 <= min_confidence <= 1:
            raise SpellcorrError(f"min_confidence is a probability, from 0 to 1, not {min_confidence}")
        self.only = chosen_kinds(only)
        dictionary = as_dictionary(dictionary)
        layer = Layer.read(layer) if isinstance(layer, str | os.PathLike) else layer
        self._setup = Setup(words_provider, bigrams_provider, dictionary, min_confidence, classifier, layer, fast)
        built_in = self._setup.built_in
        with opening(self._setup.provider.folder) if built_in else nullcontext():
            self.method = method_for(self._setup.model.kind, method) if built_in else method or "classic"
            if self.method != "classic" and not built_in:
                raise SpellcorrError(f"the method {self.method} needs the built-in providers; use method='classic'")
            self._method = load_method(self.method)(self._setup)
        self.uses_survey = self.method == DEFAULT
        self._overrides = None
        if layer is not None:
            self._overrides = Overrides(layer, dictionary)
        name = model_name(self._setup.provider.folder) if built_in else None
        self.language = name if name in languages() else None  # only a bundled model's is known
        self._languages = LanguageFilter(self.language, words_provider.known)

    @property
    def setup(self) -> Setup:
        return self._setup

    def new_survey(self, growing: bool = False, asked: int = NOT_ASKED) -> Survey:
        return Survey(growing, asked)

    def survey_passage(self, passage: Passage, survey: Survey, before: str = "") -> None:
        if self.uses_survey:
            survey.expect(passage.with_code, passage.prose, 0)
            survey.add(self._languages.hide(passage.prose, 0, passage.languages))

    def check_passage(
        self, passage: Passage, before: str = "", suggestions: bool = False, survey: Survey | None = None
    ) -> list[Correction]:
        survey = survey or Survey(growing=True)
        prose = self._languages.hide(before + passage.prose, len(before), passage.languages)
        if survey.growing and self.uses_survey:
            survey.expect(passage.with_code, passage.prose, len(before))
        with LOCK:
            found = self._method.check(prose, len(before), suggestions, survey)
            found = self._languages.keep(found, prose, len(before), passage.languages)
        if self._overrides is not None:
            found = self._overrides.apply(found, prose, len(before))
        return [c for c in passage.spell_all(self._wanted(found)) if c.replacement != c.original or not c.confident]

    def _wanted(self, corrections: list[Correction]) -> list[Correction]:
        if self.only is None:
            return corrections
        wanted = [correction for correction in corrections if correction.kind in self.only]
        if "case" in self.only:
            return wanted
        # `lodzi` -> `Łodzi` is two changes, and the capital was not asked for.
        return [
            c._replace(replacement=c.replacement.lower()) if c.original.islower() and c.kind != "dictionary" else c
            for c in wanted
        ]

    def explain(self, word: str, limit: int = 10) -> list[Explanation]:
        word = normalize("NFC", word.strip())
        with LOCK:
            return self._method.explain(word, limit) if word else []

    def __reduce__(self) -> tuple[Any, ...]:
        words, bigrams, dictionary, min_confidence, classifier, layer, fast = self._setup
        settings: dict[str, Any] = {
            "dictionary": dictionary,
            "min_confidence": min_confidence,
            "classifier": classifier,
            "layer": layer,
            "fast": fast,
        }
        return partial(type(self), method=self.method, only=self.only, **settings), (words, bigrams)


def chosen_kinds(only: str | Iterable[str] | None) -> tuple[str, ...] | None:
    kinds = None if only is None else tuple(only.split(",") if isinstance(only, str) else only)
    for kind in kinds or ():
        if kind not in KINDS:
            raise SpellcorrError(f"no kind of correction {kind!r}; choose from: {', '.join(KINDS)}")
    return kinds


def as_dictionary(source: PersonalDictionary | StrPath | Iterable[StrPath] | None) -> PersonalDictionary:
    if isinstance(source, PersonalDictionary):
        return source
    return PersonalDictionary.read(*([source] if isinstance(source, str | os.PathLike) else source or ()))
