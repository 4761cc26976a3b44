"""Reads a document of any format as passages: its source, and beside it the prose that the corrector sees.

chunks -> blocks -> the format's reader -> the default rules -> the directives -> passages
"""

from collections.abc import Iterable, Iterator

from spellcorr.correction import Correction
from spellcorr.documents.blocks import blocks
from spellcorr.documents.directives import Directives
from spellcorr.documents.escapes import spellings
from spellcorr.documents.formats import reader_for
from spellcorr.documents.formats.reader import BOM, Reader
from spellcorr.documents.prose import INLINE
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, OPAQUE

_MARKS = frozenset((MARKUP, OPAQUE, GAP, BREAK))
_BARE = Reader()  # of text that is all prose


class Passage:
    """A run of the input. `prose` is as long as `source`, with marks over whatever is not prose."""

    __slots__ = ("_reader", "prose", "source")

    def __init__(self, source: str, prose: str, reader: Reader = _BARE) -> None:
        self.source = source
        self.prose = prose
        self._reader = reader

    def spell(self, correction: Correction) -> Correction:
        """Turn a correction of the prose into one of the source. One that cannot be written is only suggested."""
        start, end = correction.start, correction.end
        original, read = self.source[start:end], self.prose[start:end]
        if original == read and self._reader.verbatim(correction):
            return correction if correction.original == original else correction._replace(original=original)
        escapes = spellings(original, read) if original != read else {}

        def write(word: str) -> str | None:
            word = word.replace(FILL, "")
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


def passages(
    chunks: Iterable[str], format: str = "text", *, column: str | None = None, field: str | None = None
) -> Iterator[Passage]:
    """Read chunks that were cut anywhere. The passages' sources, concatenated, are the input."""
    reader = reader_for(format, column, field)
    directives = Directives()
    first, was_torn = True, False
    for source, prose, torn in reader.read(blocks(chunks)):
        prose = MARKUP + INLINE(prose[1:]) if first and source[0] == BOM else INLINE(prose)
        prose = directives.apply(source, prose)
        if was_torn:
            prose = OPAQUE + prose[1:]
        if torn:
            prose = prose[:-1] + OPAQUE
        first, was_torn = False, torn
        yield Passage(source, prose, reader)
