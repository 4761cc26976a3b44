"""The ways to print what was found: the corrected text, a list of places, and JSON Lines."""

import os
from collections.abc import Iterator

from spellcorr.cli.terminal import paint, printable, say, write
from spellcorr.correction import Correction, splice
from spellcorr.documents.places import Cursor
from spellcorr.documents.source import Checked, Source


def print_text(source: Source, checked: Checked) -> None:
    for_reading = os.isatty(1)  # and a console of Windows takes nothing but UTF-8
    for text, corrections in checked:
        write(splice(text, corrections).encode("utf-8" if for_reading else source.encoding))


def print_places(source: Source, checked: Checked) -> None:
    for places in located(checked):
        say(*(finding(source, *place) for place in places))


def print_json(source: Source, checked: Checked) -> None:
    import json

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


def finding(source: Source, line: int, column: int, correction: Correction) -> str:
    place = source.place(line, column)
    where = printable(f'  [{place[0]}: "{place[1]}"]') if place else ""
    return f"{printable(source.name)}:{line}:{column + 1}: {describe(correction)}{where}"


def describe(correction: Correction) -> str:
    """`wrong -> right` for a change. A doubtful word has no arrow, so that the two are easy to tell apart."""
    if correction.confident:
        return f"{paint(correction.original, 'red')} -> {paint(correction.replacement, 'green')}"
    maybe = ", ".join(candidates(correction)[:3])
    return f"{paint(correction.original, 'yellow')}? ({printable(f'maybe {maybe}') if maybe else 'unknown word'})"


def candidates(correction: Correction) -> list[str]:
    return [word for word in (correction.replacement, *correction.alternatives) if word != correction.original]


def located(checked: Checked) -> Iterator[list[tuple[int, int, Correction]]]:
    """For each passage, its corrections with their lines and columns."""
    cursor = Cursor()
    for text, corrections in checked:
        yield cursor.locate(text, corrections)
