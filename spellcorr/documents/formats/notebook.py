"""Jupyter notebooks of format 4: the Markdown cells. Each is decoded, read as Markdown, and laid over its JSON."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from spellcorr.correction import Correction
from spellcorr.documents.escapes import unescaped
from spellcorr.documents.formats.jsonl import json_fault, json_text
from spellcorr.documents.formats.markdown import Markdown
from spellcorr.documents.notes import Notes
from spellcorr.documents.rules import hide, overwrite
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, OPAQUE

_decode = json.JSONDecoder(strict=False, parse_int=len).raw_decode
_KEY = re.compile(r'\s*+[{,]\s*+"((?:[^"\\]++|\\.)*+)"\s*+:\s*+(?=\S)|\s*+(?:\{\s*+)?\}')
_CELL = re.compile(r"\s*+(?:[\[,]\s*+(?=\{)|(?:\[\s*+)?(\]))")
_SEAM = r'"\s*+,\s*+"'  # between the strings of a list
_ESCAPE = re.compile(rf"(\\(?:n{_SEAM}|u[dD][89abAB]..\\u[dD][c-fC-F]..|u....|.)|{_SEAM})")
_MARKS = MARKUP + OPAQUE + GAP + BREAK + FILL

type Cell = tuple[int, int, str]  # where the source stands in the JSON, and its text


class Notebook(Markdown):
    unit = "cell"
    limit = 128_000_000  # its outputs hold pictures
    _in_cells = _had_cells = _ended = False

    def scan(self, text: str, last: bool) -> str:
        cells: list[Cell] = []
        position = 0
        try:
            while not self._ended:
                position = self._cell(text, position, cells) if self._in_cells else self._member(text, position)
            if text[position:].strip():
                raise json.JSONDecodeError("Extra data", text, position)
            position = len(text)
        except (ValueError, RecursionError) as error:
            if last and (text.strip() or self._had_cells):
                message = f"not a notebook's JSON ({json_fault(error)})"
                raise self.error(text, getattr(error, "pos", position), message) from None
        return overwrite(hide(text if last else text[:position], BREAK), self._cells(text, cells))

    def finish(self) -> None:
        if self._ended and not self._had_cells:
            raise SpellcorrError("not a notebook of format 4: it has no cells; Jupyter converts an older one on saving")

    def _member(self, text: str, position: int) -> int:
        """Pass one of the notebook's own keys."""
        key, position = _key(text, position)
        self._ended = key is None
        if key == "cells":
            self._in_cells = self._had_cells = True
        elif key is not None:
            position = _decode(text, position)[1]
            if position == len(text):  # a number may go on
                raise json.JSONDecodeError("Expecting '}'", text, position)
        return position

    def _cell(self, text: str, position: int, cells: list[Cell]) -> int:
        match = _CELL.match(text, position)
        if not match:
            raise json.JSONDecodeError("Expecting a cell", text, position)
        if match[1]:
            self._in_cells = False
            return match.end()
        values, spans = {}, {}
        key, position = _key(text, match.end())
        while key is not None:
            values[key], end = _decode(text, position)
            spans[key] = position, end
            key, position = _key(text, end)
        if "source" in values and values.get("cell_type") == "markdown":
            source, (start, end) = values["source"], spans["source"]
            try:
                source = "".join(source if isinstance(source, list) else [source])
            except TypeError:
                raise json.JSONDecodeError("A cell's source is not text", text, start) from None
            if source:
                cells.append((text.index('"', start) + 1, text.rindex('"', start, end), source))
        return position

    def _cells(self, text: str, cells: list[Cell]) -> Iterator[tuple[int, str]]:
        notes = Notes()
        for start, end, source in cells:
            source = source.replace(FILL, OPAQUE)
            parts = _ESCAPE.split(text[start:end])
            try:
                prose = self.prose(source, notes)
            except SpellcorrError:
                raise self.error(text, start, "this cell has too much markup in one block: split it") from None
            if notes.default or notes.switches:
                self._pass_on(notes, start, parts)
                notes = Notes()
            yield start, _laid_over(parts, source, prose)

    def _pass_on(self, notes: Notes, start: int, parts: list[str]) -> None:
        """Move a cell's notes from its text to its JSON."""
        lengths = (part[0] == "\\" if number % 2 else len(part) for number, part in enumerate(parts))
        read, written = [*accumulate(lengths, initial=0)], [*accumulate(map(len, parts), initial=start)]
        if notes.default:
            self.notes.declare(start, notes.default[1])
        for position, code in notes.switches:
            part = bisect_right(read, position) - 1
            place = written[part] + position - read[part]
            if code is None:
                self.notes.leave(place)
            else:
                self.notes.enter(place, code)

    def verbatim(self, correction: Correction) -> bool:
        return False

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return json_text(super().escape(word, source, prose, start), source, start)


def _key(text: str, position: int) -> tuple[str | None, int]:
    """An object's next key and where its value starts; or None and where the object ends."""
    match = _KEY.match(text, position)
    if not match:
        raise json.JSONDecodeError("Expecting a key", text, position)
    return match[1], match.end()


def _laid_over(parts: list[str], source: str, prose: str) -> str:
    """The prose at the length of the JSON, whose `parts` are plain text and escapes by turns."""
    at = len(parts[0])
    pieces = [prose[:at]]
    for number in range(1, len(parts), 2):
        escape = parts[number]
        if escape[0] == '"':  # a word may go on in the next string
            pieces.append(hide(escape, OPAQUE if len(source[max(at - 1, 0) : at + 1].strip()) == 2 else GAP))
        else:
            blank_line = source[at] == "\n" and source.endswith(("\n", "\n\r"), 0, at)
            pieces.append(_escape_read(escape, BREAK if blank_line else prose[at]))
            at += 1
        end = at + len(parts[number + 1])
        pieces.append(prose[at:end])
        at = end
    return "".join(pieces)


@lru_cache(maxsize=1024)
def _escape_read(escape: str, character: str) -> str:
    if character in "\r\n":
        return hide(escape, GAP)
    if character == "\\":  # the default rules know a path by it
        return character * len(escape)
    return hide(escape, character) if character in _MARKS and character != FILL else unescaped(character, len(escape))
