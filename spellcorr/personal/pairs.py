"""Reads a user's file of `wrong<TAB>right` lines. Each side is a word or a sentence."""

import os
from typing import NamedTuple
from unicodedata import normalize

from spellcorr.errors import SpellcorrError


class Pair(NamedTuple):
    wrong: str
    right: str
    line: int = 0  # in the file


def read_pairs(path: str | os.PathLike[str]) -> list[Pair]:
    """The pairs, in NFC. Empty rows and a header of `wrong<TAB>right` are skipped."""
    name = os.fspath(path)
    try:
        with open(path, encoding="utf-8-sig") as file:
            rows = [[" ".join(cell.split()) for cell in normalize("NFC", line.strip()).split("\t")] for line in file]
    except OSError as error:
        raise SpellcorrError(f"{name}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SpellcorrError(f"{name}: not UTF-8 text; save it as UTF-8") from None
    pairs: list[Pair] = []
    for line, cells in enumerate(rows, 1):
        if all(len(cell) > 2 and cell[0] == cell[-1] == '"' for cell in cells):  # as a spreadsheet may save them
            cells = [cell[1:-1].replace('""', '"').strip() or cell for cell in cells]
        if cells == [""] or (not pairs and [cell.lower() for cell in cells] == ["wrong", "right"]):
            continue
        if len(cells) != 2:
            raise SpellcorrError(f"{name}:{line}: expected wrong<TAB>right, with one tab; found {len(cells) - 1}")
        pairs.append(Pair(cells[0], cells[1], line))
    if not pairs:
        raise SpellcorrError(f"{name}: holds no lines of wrong<TAB>right")
    return pairs
