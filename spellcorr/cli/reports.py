"""The ways to print what was found: the corrected text, a list of places, and JSON Lines."""

from collections.abc import Iterator

from spellcorr.cli.terminal import paint, printable, say, write
from spellcorr.correction import Correction, splice
from spellcorr.documents.source import Checked, Source, line_ends

BOM = "\ufeff"


def print_text(source: Source, checked: Checked) -> None:
    for text, corrections in checked:
        write(splice(text, corrections).encode(source.encoding))


def print_places(source: Source, checked: Checked) -> None:
    name = printable(source.name)
    for places in located(checked):
        say(*(f"{name}:{line}:{column + 1}: {describe(correction)}" for line, column, correction in places))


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
            }
            for line, column, correction in places
        )
        say(*(printable(encode(record)) for record in records))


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


class Cursor:
    """Counts lines from 1 and columns from 0 across passages. As in an editor, a BOM takes no column."""

    def __init__(self) -> None:
        self._line, self._column, self._last = 1, 0, ""

    def locate(self, text: str, corrections: list[Correction]) -> list[tuple[int, int, Correction]]:
        places = []
        position = 1 if not self._last and text.startswith(BOM) else 0
        for correction in corrections:
            self._advance(text[position : correction.start])
            places.append((self._line, self._column, correction))
            position = correction.start
        self._advance(text[position:])
        return places

    def _advance(self, text: str) -> None:
        end = max(text.rfind("\n"), text.rfind("\r"))
        if end < 0:
            self._column += len(text)
        else:
            self._line += line_ends(text, self._last)
            self._column = len(text) - end - 1
        self._last = text[-1:] or self._last
