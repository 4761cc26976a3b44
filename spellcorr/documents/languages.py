"""Keeps a model away from the text that markup marks as another language.

A mark on a part of the document is an order. The whole document's tag is only evidence, because templates leave
`<html lang="en">` on pages of every language: the words around each correction are weighed against it. So is a tag that
a word processor put on a run, by the words of that run.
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
        others = (span for span in spans if not (span.default or span.loose) and span.code != own)
        return cover(prose, [(max(start + span.start, 0), max(start + span.end, 0)) for span in others])

    def keep(self, found: list[Correction], prose: str, start: int, spans: Sequence[LanguageSpan]) -> list[Correction]:
        """Without the corrections in text that bears out a tag of another language."""
        if self._language is None or all(span.code == self._language for span in spans):
            return found
        whole, parts = (spans[0], spans[1:]) if spans[0].default else (None, spans)
        starts = [span.start for span in parts]

        def is_ours(correction: Correction) -> bool:
            nearest = bisect_right(starts, correction.start) - 1
            tag = parts[nearest] if nearest >= 0 and correction.start < parts[nearest].end else whole
            if tag is None or correction.start < tag.start or tag.code == self._language:
                return True
            first, last = (0, len(prose)) if tag.default else (max(start + tag.start, 0), start + tag.end)
            around = _around(prose, start + correction.start, start + correction.end, first, last)
            if tag.code != "en":
                return self._weigh(_CHOSEN_TAG, around, lambda word: False) > 0
            return self._weigh(_TEMPLATE_TAG, around, lambda word: not word.isascii() or word in unmarked) > 0

        # Words that only lack their diacritics. These depend on how the text is cut, which in a pipe must not matter.
        unmarked = {c.original for c in found if c.kind == "diacritics" and c.confident} if spans[0].loose else set()
        return list(filter(is_ours, found))

    def _weigh(self, odds: float, around: str, is_no_evidence: Callable[[str], bool]) -> float:
        """`is_no_evidence` tells the unknown words that cannot be in the tag's language."""
        # Backwards, so that the nearest words come first.
        for match in re.finditer(_LONG_WORD, around.replace(FILL, "")[::-1]):
            word = match[0][::-1]
            odds += max(self._weight(word), 0) if is_no_evidence(word) else self._weight(word)
            if abs(odds) > _SURE:
                break
        return odds


def _around(prose: str, start: int, end: int, first: int, last: int) -> str:
    """The text near `start:end` that lies within `first:last`."""
    if prose[start] >= _IDEOGRAPHS:
        return ""
    ahead = prose[end : min(end + _AHEAD, last)]
    return f"{prose[max(start - _BEHIND, first) : start]} {ahead[: line_end(ahead, 0)]}"
