"""What a check has found in one version of a document, and how to get from there to the next version quickly."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, Self

from spellcorr.correction import Correction
from spellcorr.documents.document import Excerpt, Passage
from spellcorr.documents.notes import ANY, LanguageSpan
from spellcorr.documents.rules import cover, line_end, line_start
from spellcorr.documents.source import CHUNK, Handling
from spellcorr.documents.text_source import TextSource
from spellcorr.errors import SpellcorrError
from spellcorr.project.run import Checker, Run
from spellcorr.text.lines import LOOKBACK
from spellcorr.text.marks import MARKUP

STEP = 1 << 12  # characters that are checked at a time, so that an edit never waits long
MARGINS = 1000, 3000, 9000, 27_000  # characters around an edit that may be enough to read it right

_BLANK_LINE = re.compile(r"\n\r?\n(?=\S)")

type Reading = list[tuple[Passage, str]]


class EditorSource(TextSource):
    """An editor's text, which has no encoding."""

    def __init__(self, path: str, format: str, handling: Handling, text: str) -> None:
        super().__init__(path, format, handling, b"")
        self.text = text

    def with_text(self, text: str) -> Self:
        return type(self)(self.path, self.format, self.handling, text)

    def chunks(self) -> Iterator[str]:
        if "\0" in self.text:
            raise SpellcorrError("this is binary data, not text")
        return (self.text[start : start + CHUNK] for start in range(0, len(self.text), CHUNK))


class Finding(NamedTuple):
    correction: Correction  # its offsets are in the whole text
    words: str  # as a dictionary would have them
    objection: str | None = None  # why it is only suggested

    def moved(self, by: int) -> Finding:
        return Finding(self.correction.moved(by), self.words, self.objection) if by else self

    def withheld(self, objection: str | None) -> Finding:
        return Finding(self.correction._replace(confident=False), self.words, objection) if objection else self


class Findings(NamedTuple):
    source: EditorSource
    checker: Checker
    found: list[Finding]  # in order
    view: str  # how the text reads, as `_view` gives it
    tag: str | None  # the language that the whole document names
    settled: bool  # they are the command's

    @classmethod
    def of(cls, run: Run, source: EditorSource, pause: Callable[[], None]) -> Self:
        """`pause` is called often, and may raise."""
        checker, guard, read = run.checker(source), run.guard(source), list(source.passages())
        found = [
            each.withheld(guard.objection(each.correction)) if each.correction.confident else each
            for each in _checked(checker, read, 0, len(source.text), pause)
        ]
        tag = next((span.code for passage, _ in read for span in passage.languages[:1] if span.default), None)
        return cls(source, checker, found, _view(read), tag, True)

    def after_edit(self, text: str) -> Findings:
        """Only the changed lines and those after them are checked, so what is further off may be stale."""
        old = self.source.text
        if text == old:
            return self
        same = _common_length(old, text)
        same_end = _common_length(old[same:][::-1], text[same:][::-1])
        first, growth = line_start(old, same), len(text) - len(old)
        end = line_end(old, min(len(old) - same_end + LOOKBACK, len(old)))
        start, stop = self._window(first, end)
        read = list(self._tagged(self.source.with_text(text[start : stop + growth]).passages(), start))
        anew = [each.moved(start) for each in _checked(self.checker, read, first - start, end + growth - start)]
        before, after = (bisect_left(self.found, at, key=lambda each: each.correction.start) for at in (first, end))
        objections = {each.words: each.objection for each in self.found[before:after] if each.objection}
        return self._replace(
            source=self.source.with_text(text),
            found=[
                *self.found[:before],
                *(each.withheld(objections.get(each.words)) for each in anew),
                *(each.moved(growth) for each in self.found[after:]),
            ],
            view=self.view[:first] + _view(read)[first - start : end + growth - start] + self.view[end:],
            settled=False,
        )

    def _window(self, first: int, end: int) -> tuple[int, int]:
        """A stretch in which `first:end` reads as it did in the whole text, and so likely will after the edit too.

        Reading a whole thesis again would take most of the time that there is.
        """
        text, near = self.source.text, max(first - LOOKBACK // 2, 0)
        for margin in MARGINS:
            start, stop = _block_start(text, first - margin, first - 2 * margin), _block_start(text, end + margin, end)
            if 4 * (stop - start) > len(text):
                break
            with suppress(SpellcorrError):  # a part of JSON is no JSON
                view = _view(self.source.with_text(text[start:stop]).passages())
                if view[near - start : end - start] == self.view[near:end]:
                    return start, stop
        return 0, len(text)

    def _tagged(self, read: Iterable[tuple[Passage, str]], start: int) -> Iterator[tuple[Passage, str]]:
        """A window lacks the head of the document."""
        for passage, before in read:
            if start and self.tag and not any(span.default for span in passage.languages[:1]):
                passage = passage.marked((LanguageSpan(-LOOKBACK, ANY, self.tag, True), *passage.languages))
            yield passage, before


def _checked(
    checker: Checker, read: Reading, first: int, end: int, pause: Callable[[], None] = lambda: None
) -> Iterator[Finding]:
    """In the whole lines `first:end` of what was read."""
    offset = 0
    for passage, before in read:
        start, last = max(first - offset, 0), min(end - offset, len(passage.source))
        while start < last:
            pause()
            stop = passage.source.find("\n", start + STEP, last) + 1 or last
            part, context = Excerpt(passage, start, stop), before + passage.prose[max(start - LOOKBACK, 0) : start]
            for correction in checker.check(part, context[-LOOKBACK:]):
                yield Finding(correction.moved(offset + start), part.words(correction))
            start = stop
        offset += len(passage.source)


def _view(read: Iterable[tuple[Passage, str]]) -> str:
    """The prose, with marks over the parts whose language is named."""
    return "".join(
        cover(each.prose, [(max(span.start, 0), span.end) for span in each.languages if not span.default], MARKUP)
        for each, _ in read
    )


def _block_start(text: str, place: int, least: int) -> int:
    """Of the paragraph that `place` is in, if that is after `least`; or else of a line there."""
    if not 0 < place < len(text):
        return 0 if place <= 0 else len(text)
    blanks = [blank.end() for blank in _BLANK_LINE.finditer(text, max(least, 0), place)]
    return blanks[-1] if blanks else line_start(text, place)


def _common_length(one: str, other: str) -> int:
    """Of their beginnings."""
    most = min(len(one), len(other))
    start = next((at for at in range(0, most, STEP) if one[at : at + STEP] != other[at : at + STEP]), most)
    ends = range(start + 1, min(start + STEP, most) + 1)
    return start + bisect_left(ends, True, key=lambda end: one[start:end] != other[start:end])
