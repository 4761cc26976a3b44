"""Cuts an AsciiDoc table into cells, each with its style: `a` holds blocks, and `l` and `m` hold code."""

import re
from collections.abc import Iterator
from itertools import pairwise

_ALIGNMENT = r"[<^>]?(?:\.[<^>])?"
_SPECIFIER = re.compile(rf"(?<!\S)(?:(\d{{0,4}})(?:\.(\d{{0,4}}))?([*+]))?{_ALIGNMENT}([adehlmsv])?\Z")
_COLUMN = re.compile(rf"\s*+(?:(\d{{1,3}})\*)?{_ALIGNMENT}(?:\d++%?|~)?([a-z]?)")
_COLUMNS = re.compile(r"""cols\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^,\]]*+))""")
_LONGEST_SPECIFIER = 16
_MOST_COLUMNS = 64  # whose styles are followed


def cells(text: str, start: int, end: int, separator: str, attributes: str) -> Iterator[tuple[int, int, str]]:
    styles = _column_styles(attributes)
    taken = [0] * len(styles)  # in each column, the rows that a cell from above still covers
    column = 0
    edges = [edge.start() for edge in re.compile(rf"[{separator}](?<!\\.)").finditer(text, start, end)]
    specifiers = [_SPECIFIER.search(text, max(edge - _LONGEST_SPECIFIER, start), edge) for edge in edges]
    # Asciidoctor takes a first line that a blank one follows for the header, which has no style.
    first_line = text.find("\n", start + 1, end)
    has_header = "noheader" not in attributes and text[first_line : first_line + 3].replace(" ", "").startswith("\n\n")
    for (edge, specifier), (stop, following) in pairwise([*zip(edges, specifiers, strict=True), (end, None)]):
        across, down, kind, style = specifier.groups("") if specifier else ("",) * 4
        for _ in range(len(styles)):
            if not taken[column]:
                break
            taken[column] -= 1
            column = (column + 1) % len(styles)
        style = style or ("" if has_header and edge < first_line else styles[column])
        yield edge + 1, max(following.start(), edge + 1) if following else stop, style
        for _ in range(min(int(across or 1), len(styles))):
            taken[column] = max(int(down or 1) - 1, 0) if kind == "+" else 0
            column = (column + 1) % len(styles)


def _column_styles(attributes: str) -> list[str]:
    styles: list[str] = []
    if columns := _COLUMNS.search(attributes):
        for specifier in re.split("[,;]", "".join(columns.groups("")))[:_MOST_COLUMNS]:
            column = _COLUMN.match(specifier)
            styles += [column[2]] * int(column[1] or 1) if column else [""]
    return styles[:_MOST_COLUMNS] if any(styles) else [""]
