"""Reads a user's file of `wrong<TAB>right` lines. Each side is a word or a sentence."""

import os
from typing import NamedTuple
from unicodedata import normalize

from spellcorr.errors import SpellcorrError

# What a header may call each side.
WRONG = ("wrong", "error", "typo", "misspelling", "incorrect", "błąd", "błędnie", "źle")
RIGHT = ("right", "correct", "correction", "corrected", "fix", "poprawnie", "poprawka", "dobrze")
TITLE = 10  # rows that may stand above a header


class Pair(NamedTuple):
    wrong: str
    right: str
    line: int = 0  # in the file


def read_pairs(path: str | os.PathLike[str], *, to_append: bool = False) -> list[Pair]:
    """The pairs, in NFC: the two columns that a header names, or else the first two. Empty rows are skipped."""
    name = os.fspath(path)
    try:
        with open(path, encoding="utf-8-sig") as file:
            rows = [(number, _cells(line)) for number, line in enumerate(file, 1) if line.strip()]
    except OSError as error:
        raise SpellcorrError(f"{name}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SpellcorrError(f"{name}: not UTF-8 text; save it as UTF-8") from None
    first, columns = _header(rows)
    if to_append and columns not in (None, (0, 1)):
        raise SpellcorrError(f"{name}: its first two columns are not wrong<TAB>right, so rows cannot be added")
    pairs: list[Pair] = []
    for line, cells in rows[first:]:
        start = next(index for index, cell in enumerate(cells) if cell)  # after any indent
        wrong, right = ("".join(cells[index : index + 1]) for index in columns or (start, start + 1))
        if not (wrong and right):
            raise SpellcorrError(f"{name}:{line}: expected wrong<TAB>right, with text on both sides of a tab")
        if columns and any(cells[len(rows[first - 1][1]) :]):
            raise SpellcorrError(f"{name}:{line}: more cells than the header has; is there a tab within a text?")
        are_text = wrong == right or all(any(map(str.isalpha, side)) for side in (wrong, right))
        if not columns and len(cells) > 2 and not are_text:
            raise SpellcorrError(f"{name}:{line}: which columns are meant? Name them wrong and right in a header")
        pairs.append(Pair(wrong, right, line))
    if not pairs:
        raise SpellcorrError(f"{name}: holds no lines of wrong<TAB>right")
    return pairs


def _cells(line: str) -> list[str]:
    cells = [" ".join(cell.split()) for cell in normalize("NFC", line).split("\t")]
    if all(len(cell) > 2 and cell[0] == cell[-1] == '"' for cell in cells if any(map(str.isalpha, cell))):
        # As a spreadsheet may save them.
        return [(cell[1:-1].replace('""', '"').strip() or cell) if cell[:1] == '"' else cell for cell in cells]
    return cells


def _header(rows: list[tuple[int, list[str]]]) -> tuple[int, tuple[int, int] | None]:
    """The first row after a header, and the columns that it names. Only rows of one cell can be its title."""
    for index, (_, cells) in enumerate(rows[:TITLE]):
        wrong, right = ([at for at, cell in enumerate(cells) if cell.lower() in names] for names in (WRONG, RIGHT))
        if wrong and right:
            return index + 1, (wrong[0], right[0])
        if sum(map(bool, cells)) > 1:
            break
    return 0, None
