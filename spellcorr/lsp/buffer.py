"""An open document, as the editor has it.

pygls keeps documents too, but it also ends lines at form feeds and U+2028, which would misplace every later edit.
"""

import re
from io import StringIO

from lsprotocol import types

from spellcorr.correction import Correction
from spellcorr.documents.places import Cursor
from spellcorr.text.marks import BOM

# For each of the protocol's encodings, a codec and the bytes in its unit.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Buffer:
    """`encoding` is that of the positions."""

    def __init__(self, item: types.TextDocumentItem, encoding: str) -> None:
        self.uri, self.language_id, self.version = item.uri, item.language_id, item.version
        self._codec, self._unit = _CODECS[encoding]
        self._lines = _lines_of(item.text)
        self.text = "".join(self._lines)

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        for change in params.content_changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                (first, start), (last, end) = sorted(map(self._place, (change.range.start, change.range.end)))
                before = max(first - 1, 0)  # its CR may be about to get an LF
                head, tail = "".join(self._lines[before:first]) + self._lines[first][:start], self._lines[last][end:]
                new = _lines_of(head + change.text + tail)
                self._lines[before : last + 1] = new if last == len(self._lines) - 1 else new[:-1]
            else:
                self._lines = _lines_of(change.text)
        self.text, self.version = "".join(self._lines), params.text_document.version

    def offset(self, position: types.Position) -> int:
        line, column = self._place(position)
        return sum(map(len, self._lines[:line])) + column

    def spans(self, corrections: list[Correction]) -> list[tuple[int, int, int]]:
        """The line of each, and its start and end there, as the editor counts. They are in order."""
        text = self.text.replace(BOM, "\ufffd", 1)  # a cursor would pass over a BOM, but the protocol counts it
        places = Cursor(self._width).locate(text, corrections)
        return [(line - 1, column, column + self._width(each.original)) for line, column, each in places]

    def _width(self, text: str) -> int:
        return len(text.encode(self._codec)) // self._unit

    def _place(self, position: types.Position) -> tuple[int, int]:
        """A line and a character. As the protocol says, a position past an end is at that end."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        units = self._lines[position.line].rstrip("\r\n").encode(self._codec)[: position.character * self._unit]
        return position.line, len(units.decode(self._codec, "ignore"))


def _lines_of(text: str) -> list[str]:
    """With their ends. The last has none. Half of a surrogate pair becomes a character of the same width."""
    lines = StringIO(re.sub("[\ud800-\udfff]", "\ufffd", text), newline="").readlines()
    return lines if lines and lines[-1][-1] not in "\r\n" else [*lines, ""]
