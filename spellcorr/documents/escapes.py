"""Reads and writes back the characters that the source escapes, such as `&oacute;` or `\\u00f3`."""

import unicodedata
from functools import lru_cache

from spellcorr.text.marks import FILL, GAP, MARKUP, NO_BREAK_SPACE, OPAQUE, SOFT_HYPHEN


@lru_cache(maxsize=1024)
def unescaped(character: str, length: int) -> str:
    """The prose for an escape of `length` characters that stands for `character`."""
    category = unicodedata.category(character)
    if category[0] in "LM" or character in (NO_BREAK_SPACE, SOFT_HYPHEN):
        return character.ljust(length, FILL)
    if character in "'’" or category == "Cf":  # these stand inside words, as a joiner does
        return MARKUP * length
    if category[0] in "ZC":
        return GAP * length
    if character in "<>&":  # escaped code, more often than not
        return OPAQUE * length
    return character.rjust(length, MARKUP)


def spellings(source: str, prose: str) -> dict[int, str]:
    """How `source` writes each character that it escapes, as a table for `str.translate`."""
    starts = [index for index, character in enumerate(prose) if character != FILL]
    ends = [*starts[1:], len(prose)]
    written = ((prose[start], source[start:end]) for start, end in zip(starts, ends, strict=False))
    return {ord(character): escape for character, escape in written if escape != character}
