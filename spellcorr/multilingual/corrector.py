"""A corrector made of one for each language."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Any, NamedTuple

from spellcorr.correction import Correction, Explanation
from spellcorr.corrector import Corrector, SpellCorrector
from spellcorr.documents.document import Passage
from spellcorr.documents.notes import LanguageSpan
from spellcorr.errors import SpellcorrError
from spellcorr.multilingual.choice import LanguageChooser
from spellcorr.text.lines import LOOKBACK
from spellcorr.text.survey import ALL_ASKED, NOT_ASKED, Survey


class Surveys(NamedTuple):
    """One for each language, or the words of one would count as the typos of another."""

    growing: bool
    asked: int
    of: dict[str, Survey]


class MultilingualCorrector(Corrector[Surveys]):
    """Corrects each line with the corrector of its language, and leaves it if that is unclear or another one.

    The correctors have bundled models, each of a different language.
    """

    def __init__(self, correctors: Sequence[SpellCorrector]) -> None:
        self._correctors = {each.language: each for each in correctors if each.language}
        if len(self._correctors) != len(correctors) or not correctors:
            raise SpellcorrError("give correctors with bundled models, each of a different language")
        self._chooser = LanguageChooser({code: each.setup for code, each in self._correctors.items()})
        self.uses_survey = any(each.uses_survey for each in correctors)

    def new_survey(self, growing: bool = False, asked: int = NOT_ASKED) -> Surveys:
        return Surveys(growing, asked, {code: Survey(growing, asked) for code in self._correctors})

    def survey_passage(self, passage: Passage, survey: Surveys, before: str = "") -> None:
        if self.uses_survey:
            marked = self._marked(passage, before, survey)
            for code, corrector in self._correctors.items():
                corrector.survey_passage(marked, survey.of[code])

    def check_passage(
        self, passage: Passage, before: str = "", suggestions: bool = False, survey: Surveys | None = None
    ) -> list[Correction]:
        survey = survey or self.new_survey(growing=True)
        return sorted(self._found(self._marked(passage, before, survey), before, suggestions, survey))

    def _found(self, passage: Passage, before: str, suggestions: bool, survey: Surveys) -> Iterator[Correction]:
        present = {span.code for span in passage.languages if span.end > 0}
        for code, corrector in self._correctors.items():
            if code in present:
                for found in corrector.check_passage(passage, before, suggestions, survey.of[code]):
                    if found.kind != "spelling" or not self._chooser.is_borrowed(passage.words(found), code):
                        yield found
            elif survey.growing:  # the passage's code still counts
                corrector.survey_passage(passage, survey.of[code])

    def _marked(self, passage: Passage, before: str, survey: Surveys) -> Passage:
        """With an order for each of its words, which hides it from the correctors of the other languages."""
        # What comes first through a pipe may only seem to stand alone.
        asked = survey.asked == ALL_ASKED or (survey.asked and not survey.growing)
        if asked and not (before or passage.languages) and len(passage.prose.split()) == 1:
            costs = {code: _least_cost(each, passage.prose) for code, each in self._correctors.items()}
            return passage.marked((LanguageSpan(0, len(passage.prose), min(costs, key=costs.__getitem__), False),))
        skip = max(len(before) - LOOKBACK // 3, 0)  # no method looks further back
        return passage.marked(self._chooser.spans(before + passage.prose, len(before), passage.languages, skip))

    def explain(self, word: str, limit: int = 10) -> list[Explanation]:
        found = sorted((row for each in self._correctors.values() for row in each.explain(word, limit)), key=_cost)
        best = list({row.word: row for row in reversed(found)}.values())
        total = sum(exp(_cost(found[0]) - _cost(row)) for row in best)
        ranked = sorted(best, key=_cost)[:limit]
        return [row._replace(probability=exp(_cost(found[0]) - _cost(row)) / total) for row in ranked]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self._correctors.values()),)


def _cost(row: Explanation) -> float:
    return row.prior + row.channel


def _least_cost(corrector: SpellCorrector, word: str) -> float:
    return min(map(_cost, corrector.explain(word, 1)), default=float("inf"))
