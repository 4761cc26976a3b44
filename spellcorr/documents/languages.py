"""Keeps a model away from the text that markup marks as another language.

A mark on a part of the document is an order. The whole document's tag is only evidence, because templates leave
`<html lang="en">` on pages of every language: the words around each correction are weighed against it.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from spellcorr.correction import Correction
from spellcorr.documents.notes import LanguageSpan
from spellcorr.documents.rules import cover, line_end
from spellcorr.text.marks import FILL

# Log odds that the text is in the model's language. Of the words of five letters or more, the Polish dictionary has
# 56% in Polish without diacritics, 29% in English, and 7 to 20% in other European languages.
_KNOWN, _UNKNOWN = 0.7, -0.5
_TEMPLATE_TAG, _CHOSEN_TAG = 1.4, -1.0  # before any word is read: English is what templates come with
_SURE = 3.5
_BEHIND, _AHEAD = 600, 200  # characters; never past the line's end, so that buffering cannot matter
_LONG_WORD = r"[^\W\d_\u2e80-\U0010ffff]{5,}"
_IDEOGRAPHS = "\u2e80"  # from here up: scripts that the words in an alphabet say nothing about


class LanguageFilter:
    """For one model. `language` is its code, or None if that is unknown."""

    def __init__(self, language: str | None, known: Callable[[list[str]], Iterable[str]]) -> None:
        self._language = language
        self._weight = lru_cache(maxsize=1 << 14)(lambda word: _KNOWN if any(known([word.lower()])) else _UNKNOWN)

    def hide(self, prose: str, start: int, spans: Sequence[LanguageSpan]) -> str:
        """`prose`, in which the passage begins at `start`, without the spans of other languages."""
        if not spans:
            return prose
        own = self._language or (spans[0].code if spans[0].default else None)
        others = (span for span in spans if not span.default and span.code != own)
        return cover(prose, [(max(start + span.start, 0), max(start + span.end, 0)) for span in others])

    def keep(self, found: list[Correction], prose: str, start: int, spans: Sequence[LanguageSpan]) -> list[Correction]:
        """Without the corrections in text that bears out a document's tag of another language."""
        if not (spans and spans[0].default) or self._language in (None, spans[0].code):
            return found
        tag = spans[0]
        ours = [edge for span in spans if span.code == self._language for edge in (span.start, span.end)]
        odds = _TEMPLATE_TAG if tag.code == "en" else _CHOSEN_TAG
        return [
            correction
            for correction in found
            if correction.start < tag.start
            or bisect_right(ours, correction.start) % 2
            or self._weigh(odds, prose, start + correction.start, start + correction.end) > 0
        ]

    def _weigh(self, odds: float, prose: str, start: int, end: int) -> float:
        if prose[start] >= _IDEOGRAPHS:
            return odds
        ahead = prose[end : end + _AHEAD]
        around = f"{prose[max(start - _BEHIND, 0) : start]} {ahead[: line_end(ahead, 0)]}"
        # Backwards, so that the nearest words come first.
        for word in re.finditer(_LONG_WORD, around.replace(FILL, "")[::-1]):
            odds += self._weight(word[0][::-1])
            if abs(odds) > _SURE:
                break
        return odds
