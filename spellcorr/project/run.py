"""A run over some documents:

    list them -> a first pass over all -> check each -> keep what may be changed -> present

Listing is the project's, and presenting is the caller's. Checking a passage needs only its `Checker`, so it can be done
in another process.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from spellcorr.correction import Correction
from spellcorr.corrector import Corrector
from spellcorr.documents.document import Passage
from spellcorr.documents.kinds import ANCHORED
from spellcorr.documents.source import STDIN, Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.project.project import Project
from spellcorr.project.settings import Settings
from spellcorr.text.survey import ALL_ASKED, LOWER_CASE_ASKED, NOT_ASKED
lazy from spellcorr.documents.anchors import Links

MOST_HELD = 2_000_000  # characters that the first pass keeps for the second. Further files are read twice.

# Why a correction must not be made, if so, given where its passage starts in the document's text.
type Objection = Callable[[int, Correction], str | None]


class Checker(NamedTuple):
    """All that is needed to check the passages of the documents that share a corrector and a survey."""

    corrector: Corrector[Any]
    suggestions: bool
    survey: Any  # of the corrector's own kind
    as_read: bool = False  # each `original` is without the format's escapes, as a dictionary has it

    def check(self, passage: Passage, before: str) -> list[Correction]:
        found = self.corrector.check_passage(passage, before, self.suggestions, self.survey)
        return [each._replace(original=passage.words(each)) for each in found] if self.as_read else found

    def survey_passage(self, passage: Passage, before: str) -> None:
        self.corrector.survey_passage(passage, self.survey, before)


class Guard:
    """Follows one document, passage by passage, and turns the corrections that must not be made into suggestions."""

    def __init__(self, source: Source, anchors: Objection | None) -> None:
        self._source, self._anchors = source, anchors
        self._start = 0
        self.withheld: defaultdict[str, int] = defaultdict(int)  # how many, by the reason

    def objection(self, correction: Correction) -> str | None:
        """To a correction within the current passage."""
        reason = self._source.objection(self._start, correction) if self._source.changes_are_limited else None
        return reason or (self._anchors(self._start, correction) if self._anchors else None)

    def advance(self, text: str) -> None:
        """Past a passage."""
        self._start += len(text)

    def over(self, checked: Checked) -> Checked:
        for text, found in checked:
            yield text, list(map(self._vetted, found)) if self._anchors or self._source.changes_are_limited else found
            self.advance(text)

    def _vetted(self, correction: Correction) -> Correction:
        if correction.confident and (reason := self.objection(correction)):
            self.withheld[reason] += 1
            return correction._replace(confident=False)
        return correction


class Run:
    """Making one does the first pass. Bad settings raise here, before any document is touched.

    With `asked`, the sources are text that somebody asks about, so a lone word gets its best guess. `pause` is called
    between the passages of the first pass, and may raise to give it up.
    """

    def __init__(
        self,
        project: Project,
        sources: Sequence[Source],
        *,
        suggestions: bool = False,
        asked: bool = False,
        as_read: bool = False,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        self._project, self.sources, self._pause = project, sources, pause
        settings = {source: project.settings(source.path) for source in sources}
        correctors = {chosen: project.corrector(chosen) for chosen in dict.fromkeys(settings.values())}
        anchored = [source for source in sources if source.format in ANCHORED]
        for source in anchored:
            with suppress(SpellcorrError):
                source.keep()  # from a pipe too, a link may follow its heading
        groups: defaultdict[tuple[Corrector[Any], bool, int], list[Source]] = defaultdict(list)
        for source in sources:
            piped = source.path == STDIN and source.format == "text"
            lone_words = ALL_ASKED if asked else LOWER_CASE_ASKED if piped else NOT_ASKED
            groups[correctors[settings[source]], source.size() is None, lone_words].append(source)
        self.checkers = [
            Checker(each, suggestions, each.new_survey(grows, lone), as_read) for each, grows, lone in groups
        ]
        self.checker_of = {source: index for index, group in enumerate(groups.values()) for source in group}
        self._anchors = self._first_pass(Links() if anchored else None)
        self._settings: list[Settings] = [settings[group[0]] for group in groups.values()]

    def _first_pass(self, links: Links | None) -> dict[Source, Objection]:
        """Survey each source but a pipe. Returns, for those with headings that links may point to, what guards them.

        A bad source is passed over: checking it will report it.
        """
        guards: dict[Source, Objection] = {}
        room = MOST_HELD
        for source in (source for source in self.sources if source.size() is not None):
            checker, weight = self.checker(source), MOST_HELD + 1
            with suppress(SpellcorrError):
                if links is not None and (anchors := links.take(source.outline(), source.format)):
                    guards[source] = anchors.objection
            with suppress(SpellcorrError):
                if checker.corrector.uses_survey:
                    weight = source.weight()
                    for passage, before in source.passages(hold=weight <= room):
                        self._pause()
                        checker.survey_passage(passage, before)
            if weight <= room:
                room -= weight
            elif len(self.sources) > 1:
                source.release()
        return guards if links else {}

    def checker(self, source: Source) -> Checker:
        return self.checkers[self.checker_of[source]]

    def check(self, source: Source) -> Checked:
        """All that the corrector finds, lazily. Put it through the source's guard before changing anything."""
        check = self.checker(source).check
        return ((passage.source, check(passage, before)) for passage, before in source.passages())

    def guard(self, source: Source) -> Guard:
        return Guard(source, self._anchors.get(source))

    def teach(self, source: Source, word: str, right: str | None = None) -> str:
        """Add to the source's last dictionary, for the rest of the run too. Returns that file's path."""
        path = self._project.teach(self._project.settings(source.path), word, right)
        for index, chosen in enumerate(self._settings):
            self.checkers[index] = self.checkers[index]._replace(corrector=self._project.corrector(chosen))
        return path
