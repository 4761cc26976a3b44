"""Finds a table's header, its separator and the column wanted, among the first rows."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from spellcorr.documents.formats.reader import listing
from spellcorr.errors import SpellcorrError

SEPARATORS = "\t;,|"
ROWS = 30  # the header is among this many rows, empty ones aside


class Row(NamedTuple):
    cells: list[str]
    separator: str
    end: int
    spaced: bool  # a space follows a separator, as in a sentence

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def cell_pattern(separator: str) -> str:
    """A cell is quoted only if its quotes are well formed. The text may end, with a NUL, inside them."""
    return rf"""(?>[ ]*+"(?:[^"]++|"")*+(?:"[ ]*+(?![^{separator}\r\n\x00])|(?<=\x00)\Z)|[^{separator}\r\n]*+)"""


def find_header(text: str, name: str | None, last: bool) -> tuple[Row, int] | None:
    """The header and the index of the column, or None if it takes more rows to tell."""
    tables = [_rows(text, separator, last) for separator in SEPARATORS]
    headers = [row for rows in tables for row in _candidates(rows) if _indexes(row, name)]
    header = min(headers, key=lambda row: (len(row.cells) == 1, row.end, -len(row.cells)), default=None)
    if not header or len(header.cells) == 1:  # a lone name may be a title
        if not last and min(map(len, tables)) < ROWS:
            return None
        likeliest = _likeliest(tables)
        if not header or likeliest and len(likeliest.cells) > 1:
            names = listing(filter(None, likeliest.cells if likeliest else ()))
            problem = "name the column to correct with --column" if name is None else f"there is no column {name!r}"
            raise SpellcorrError(f"{problem}; the columns are {names}")
        header = header._replace(separator="\n")
    first, *others = _indexes(header, name)
    if others:
        raise SpellcorrError(f"columns {first + 1} and {others[0] + 1} are both named {name!r}: rename one")
    return header, first


def _rows(text: str, separator: str, last: bool) -> list[Row]:
    """The first complete rows that are not empty."""
    rows: list[Row] = []
    cells: list[str] = []
    spaced = False
    pattern = re.compile(rf"({cell_pattern(separator)})(?:[{separator}]|([\r\n]++)|\Z)")
    for match in pattern.finditer(text + ("\n" if last else "\x00")):
        spaced |= match[1].startswith(" ")
        cell = match[1].strip()
        cells.append(cell[1:-1].replace('""', '"').strip() if cell[:1] == cell[-1:] == '"' else cell)
        if match[2]:
            if any(cells) and not cells[0].lower().startswith("sep="):
                rows.append(Row(cells, separator, min(match.end(), len(text)), spaced))
            if len(rows) == ROWS:
                break
            cells, spaced = [], False
    return rows


def _candidates(rows: list[Row]) -> list[Row]:
    """The rows that may be the header: above one there are only titles, notes and comments."""
    candidates = []
    widest = 0
    for row in rows:
        if row.filled > widest:
            candidates.append(row)
            if not (row.cells[0].startswith("#") or row.cells[0].endswith(":")):
                widest = row.filled if row.filled > 1 else 0
    return candidates


def _indexes(row: Row, name: str | None) -> list[int]:
    """The cells that hold the name: as it is written, or else in any letter case."""
    if name is None:
        return []
    exact = [index for index, cell in enumerate(row.cells) if cell == name]
    return exact or [index for index, cell in enumerate(row.cells) if _folded(cell) == _folded(name)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _likeliest(tables: list[list[Row]]) -> Row | None:
    """The header as the shape of the rows suggests it. A comma between words is no separator."""
    best, score = next((rows[0] for rows in reversed(tables) if rows), None), (0, 0)
    for rows in tables:
        for width, count in Counter(len(row.cells) for row in rows).items():
            first = next((row for row in rows if len(row.cells) == width and row.filled > 1), None)
            if first and (count, width) > score and (first is rows[0] or 2 * count >= len(rows) and not first.spaced):
                best, score = first, (count, width)
    return best
