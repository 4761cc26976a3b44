"""Reads a document of any format as passages: its source, and beside it the prose that the corrector sees.

chunks -> blocks -> the format's reader -> the default rules -> the project's patterns -> the directives -> passages
"""

from collections.abc import Iterable, Iterator
from typing import Self
lazy from copy import copy

from spellcorr.correction import Correction
from spellcorr.documents.blocks import blocks
from spellcorr.documents.directives import Directives
from spellcorr.documents.escapes import spellings
from spellcorr.documents.formats import reader_for
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.notes import LanguageSpan, Rooms
from spellcorr.documents.prose import INLINE
from spellcorr.documents.rules import width
from spellcorr.documents.syntax import BUILT_IN, Syntax, ignoring
from spellcorr.text.lines import LOOKBACK
from spellcorr.text.marks import BOM, BREAK, FILL, GAP, MARKUP, NO_BREAK_SPACE, OPAQUE, SOFT_HYPHEN

_MARKS = frozenset((MARKUP, OPAQUE, GAP, BREAK))
_BARE = Reader()  # of text that is all prose


class Passage:
    """A run of the input. `prose` is as long as `source`, with marks over whatever is not prose.

    `languages` begins with the whole document's tag, if it has one. The other spans are in order and apart, and they
    override it. They include those in the LOOKBACK characters before the passage.
    """

    __slots__ = ("_reader", "_rooms", "languages", "prose", "source")

    def __init__(
        self,
        source: str,
        prose: str,
        reader: Reader = _BARE,
        languages: tuple[LanguageSpan, ...] = (),
        rooms: Rooms | None = None,
    ) -> None:
        self.source = source
        self.prose = prose
        self.languages = languages
        self._reader = reader
        self._rooms = rooms

    def marked(self, languages: tuple[LanguageSpan, ...]) -> Self:
        """The same with other marks of language."""
        other = copy(self)
        other.languages = languages
        return other

    def words(self, correction: Correction) -> str:
        """Those that it would replace, as they read: without the format's escapes."""
        read = self.prose[correction.start : correction.end]
        return read.replace(FILL, "").replace(SOFT_HYPHEN, "").replace(NO_BREAK_SPACE, " ")

    @property
    def with_code(self) -> str:
        """The prose with its code shown, for the survey."""
        return self.source if self._reader.hides_code else self.prose

    def spell(self, correction: Correction) -> Correction:
        """Turn a correction of the prose into one of the source. One that cannot be written is only suggested."""
        spelt = self._escaped(correction)
        if self._rooms and spelt.confident and not self.fits(spelt, spelt.replacement):
            return spelt._replace(confident=False)
        return spelt

    def spell_all(self, corrections: list[Correction]) -> list[Correction]:
        """The same for many, of which most need no escaping."""
        if self._rooms or NO_BREAK_SPACE in self.prose:
            return list(map(self.spell, corrections))
        shows, verbatim = self.source.startswith, self._reader.verbatim
        return [c if shows(c.original, c.start) and verbatim(c) else self.spell(c) for c in corrections]

    def fits(self, spelt: Correction, word: str) -> bool:
        """Whether `word` in that place keeps the structure: a table's columns, a title's underline, a link to it."""
        growths = len(word) - len(spelt.original), width(word) - width(spelt.original)
        return not self._rooms or all(self._rooms.allow(spelt.start, spelt.end, growth) for growth in growths)

    def _escaped(self, correction: Correction) -> Correction:
        start, end = correction.start, correction.end
        original, read = self.source[start:end], self.prose[start:end]
        if original == read and NO_BREAK_SPACE not in read and self._reader.verbatim(correction):
            return correction if correction.original == original else correction._replace(original=original)
        escapes = spellings(original, read) if original != read else {}

        def write(word: str) -> str | None:
            word = word.replace(FILL, "")
            if " " not in read and word.count(" ") == read.count(NO_BREAK_SPACE):  # the words stay tied
                word = word.replace(" ", NO_BREAK_SPACE)
            if word == read.replace(FILL, ""):
                return original
            escaped = self._reader.escape(word, self.source, self.prose, start)
            return escaped.translate(escapes) if escaped is not None and _MARKS.isdisjoint(read) else None

        replacement = write(correction.replacement)
        return correction._replace(
            original=original,
            replacement=original if replacement is None else replacement,
            confident=correction.confident and replacement is not None,
            alternatives=tuple(filter(None, map(write, correction.alternatives))),
        )


class Excerpt(Passage):
    """Some lines of a passage, to check without the others."""

    __slots__ = ("_start", "_whole")

    def __init__(self, whole: Passage, start: int, end: int) -> None:
        near = (span for span in whole.languages if span.default or (span.end > start - LOOKBACK and span.start < end))
        languages = tuple(span._replace(start=span.start - start, end=span.end - start) for span in near)
        super().__init__(whole.source[start:end], whole.prose[start:end], languages=languages)
        self._whole, self._start = whole, start

    def spell(self, correction: Correction) -> Correction:
        return self._whole.spell(correction.moved(self._start)).moved(-self._start)

    def spell_all(self, corrections: list[Correction]) -> list[Correction]:
        return list(map(self.spell, corrections))


def passages(
    chunks: Iterable[str],
    format: str = "text",
    *,
    column: str | None = None,
    field: str | None = None,
    syntax: Syntax = BUILT_IN,
) -> Iterator[Passage]:
    """Read chunks that were cut anywhere. The passages' sources, concatenated, are the input."""
    return read_passages(reader_for(format, column, field, syntax), chunks)


def in_context(read: Iterable[Passage]) -> Iterator[tuple[Passage, str]]:
    """Each passage with the prose before it: all that is needed to check it on its own."""
    before = ""
    for passage in read:
        yield passage, before
        before = (before + passage.prose[-LOOKBACK:])[-LOOKBACK:]


def read_passages(reader: Reader, chunks: Iterable[str]) -> Iterator[Passage]:
    ignored = reader.syntax.patterns()
    directives = Directives()
    first, was_torn = True, False
    for source, prose, torn in reader.read(blocks(chunks)):
        prose = MARKUP + INLINE(prose[1:]) if first and source[0] == BOM else INLINE(prose)
        prose = directives.apply(source, ignoring(ignored, source, prose) if ignored else prose)
        if was_torn:
            prose = OPAQUE + prose[1:]
        if torn:
            prose = prose[:-1] + OPAQUE
        first, was_torn = False, torn
        yield Passage(source, prose, reader, *reader.notes.take(len(source)))
