"""Cuts reStructuredText's grid tables and simple tables into cells. A cell is the spans of its lines in the text."""

import re
from itertools import pairwise

from spellcorr.documents.rules import width

type Cell = list[tuple[int, int]]
type Line = tuple[int, str]  # where it starts, and its text without the table's indent or the spaces at its end

_BORDER = re.compile(r"\+[-=+]++")
_MOST_COLUMNS = 64  # of a simple table, whose rows may be much shorter than its border


def grid_cells(lines: list[Line]) -> list[Cell]:
    """None of them where a tab, a wide letter or a combining mark makes the columns uncertain."""
    if any(len(text) != len(lines[0][1]) or "\t" in text or width(text) != len(text) for _, text in lines):
        return []
    corners = {
        border.start() + corner.start()
        for _, text in lines
        for border in _BORDER.finditer(text)
        for corner in re.finditer(r"\+", border[0])
    }
    columns = sorted(corners)
    cells: list[Cell] = []
    above: dict[tuple[int, int], Cell] = {}
    for start, text in lines:
        here = {}
        for left, right in pairwise(column for column in columns if text[column] in "|+"):
            if not (text[left] == "+" and _BORDER.fullmatch(text, left, right + 1)):
                here[left, right] = cell = above.get((left, right), [])
                cells += [] if cell else [cell]
                cell.append((start + left + 1, start + right))
        above = here
    return cells


def simple_cells(lines: list[Line]) -> tuple[list[Cell], list[tuple[int, int]]]:
    """The cells, and the spans that may not change their width: all but the last column, which has no right edge."""
    starts = [column.start() for column in re.finditer("=+", lines[0][1])]
    if len(starts) > _MOST_COLUMNS:
        return [], []
    cells: list[Cell] = []
    fixed = []
    row: list[Cell] = []
    for (start, text), (_, below) in pairwise([*lines, (0, "")]):
        if text and (not text.strip("= ") or not text.strip("- ") or "\t" in text or width(text) != len(text)):
            row = []
            continue
        # A row that spans columns has its own edges, in the line of dashes below it.
        spanning = below.startswith("--") and not below.strip("- ")
        edges = [column.start() for column in re.finditer("-+", below)] if spanning else starts
        edges = [edge for edge in edges if edge <= len(text) and text[edge - 1 : edge] in ("", " ")]
        if not row or text[: starts[1]].strip():
            row = []
        for number, (left, right) in enumerate(pairwise([*edges, len(text)])):
            if number == len(row):
                row.append([])
                cells.append(row[-1])
            row[number].append((start + left, start + right))
        for cell in row[len(edges) :] if not text else ():
            cell.append((start, start))
        last = edges[-1] if edges[-1] >= starts[-1] else len(text)
        fixed.append((start, start + last))
    return cells, fixed
