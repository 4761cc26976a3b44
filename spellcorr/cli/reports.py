"""The ways to print what was found: the corrected text, a list of places, GitHub's annotations and JSON Lines."""

import os
from collections.abc import Iterator
lazy import json

from spellcorr.cli.terminal import paint, printable, say, write
from spellcorr.correction import Correction, describe, splice
from spellcorr.documents.source import STDIN, Checked, Source
from spellcorr.project.settings import is_within
lazy from spellcorr.documents.places import Cursor

MARGIN = 40  # characters shown on each side of a word
# As GitHub's toolkit escapes a workflow command.
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def print_text(source: Source, checked: Checked) -> None:
    for_reading = os.isatty(1)  # and a console of Windows takes nothing but UTF-8
    for text, corrections in checked:
        write(splice(text, corrections).encode("utf-8" if for_reading else source.encoding))


def print_places(source: Source, checked: Checked) -> None:
    for places in located(checked):
        say(*(finding(source, *place) for place in places))


def print_lines(source: Source, checked: Checked) -> None:
    """For a terminal: each place, and the words around it."""
    cursor = Cursor()
    for text, corrections in checked:
        for line, column, correction in cursor.locate(text, corrections):
            say(finding(source, line, column, correction, quoted=False), in_line(text, correction))


def print_annotations(source: Source, checked: Checked, *, strict: bool) -> None:
    """What fails the check is an error, and the rest a warning."""
    path, top = os.path.abspath(source.path), os.path.abspath(os.environ.get("GITHUB_WORKSPACE", os.curdir))
    name = os.path.relpath(path, top).replace(os.sep, "/") if is_within(path, top) else source.name
    file = name.translate(_IN_PROPERTY) if source.path != STDIN and source.status() else ""
    for places in located(checked):
        for line, column, found in places:
            place = source.place(line, column)  # of a document that has no lines
            span = "" if place else f"line={line},col={column + 1},endColumn={column + found.end - found.start},"
            where = f"file={file},{span}" if file else ""
            message = (describe(found) + _shown(place)).translate(_IN_MESSAGE)
            say(printable(f"::{'error' if found.confident or strict else 'warning'} {where}title=spellcorr::{message}"))


def print_json(source: Source, checked: Checked) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for places in located(checked):
        records = (
            {
                "file": source.name,
                "line": line,
                **correction._asdict(),
                "start": column,
                "end": column + correction.end - correction.start,
                "confidence": round(correction.confidence, 4),
                **dict(zip(("place", "context"), source.place(line, column) or (), strict=False)),
            }
            for line, column, correction in places
        )
        say(*(printable(encode(record)) for record in records))


def finding(source: Source, line: int, column: int, correction: Correction, *, quoted: bool = True) -> str:
    where = printable(_shown(source.place(line, column), quoted))
    return f"{printable(source.name)}:{line}:{column + 1}: {describe(correction, paint)}{where}"


def _shown(place: tuple[str, str] | None, quoted: bool = True) -> str:
    return "" if not place else f'  [{place[0]}: "{place[1]}"]' if quoted else f"  [{place[0]}]"


def in_line(text: str, correction: Correction) -> str:
    """The word in brackets, with what stands around it in its line."""
    start, end = correction.start, correction.end
    before = text[max(start - MARGIN - 1, 0) : start].replace("\r", "\n").rpartition("\n")[2].lstrip("\ufeff")
    after = text[end : end + MARGIN + 1].replace("\r", "\n").partition("\n")[0]
    before = f"…{before[1:].split(' ', 1)[-1]}" if len(before) > MARGIN else before
    after = f"{after[:-1].rsplit(' ', 1)[0]}…" if len(after) > MARGIN else after
    word = paint(f"[{correction.original}]", "red" if correction.confident else "yellow")
    return f"    {printable(before.lstrip())}{word}{printable(after)}"


def located(checked: Checked) -> Iterator[list[tuple[int, int, Correction]]]:
    """For each passage, its corrections with their lines and columns."""
    cursor = Cursor()
    for text, corrections in checked:
        yield cursor.locate(text, corrections)
