"""Lines and columns, as an editor counts them, of corrections that come passage by passage."""

from collections.abc import Callable

from spellcorr.correction import Correction
from spellcorr.text.marks import BOM


class Cursor:
    """Counts lines from 1 and columns from 0 across passages. As in an editor, a BOM takes no column."""

    def __init__(self, width: Callable[[str], int] = len) -> None:
        self._width = width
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
            self._column += self._width(text)
        else:
            self._line += line_ends(text, self._last)
            self._column = self._width(text[end + 1 :])
        self._last = text[-1:] or self._last


def line_ends(text: str, before: str = "") -> int:
    """How many lines end in `text`. `before` is the character before it, which may be half of a CRLF."""
    returns = text.count("\r") - text.count("\r\n") if "\r" in text else 0
    return text.count("\n") + returns - (before == "\r" and text.startswith("\n"))
