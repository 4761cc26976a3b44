"""A word's case, and how a replacement takes the look of the word that it replaces."""

from unicodedata import is_normalized, normalize

from spellcorr.text.marks import FILL, SOFT_HYPHEN
from spellcorr.text.traits import LOWER, MIXED, TITLE, UPPER


def is_plain(original: str) -> bool:
    """Whether it is sure to have no look to pass on: no capital, combining mark, soft hyphen or curly apostrophe."""
    for point in original:  # noqa: SIM110 (a generator would not be compiled to C)
        if ord(point) >= 0x300 or point.isupper() or point == SOFT_HYPHEN:
            return False
    return True


def match_case(replacement: str, original: str) -> str:
    """Capitals that the replacement already has are kept."""
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    if original[:1].isupper():
        return replacement[:1].upper() + replacement[1:]
    return replacement


def match_look(replacement: str, original: str) -> str:
    """The original's case, kind of apostrophe, soft hyphens and Unicode composition."""
    replacement = match_case(replacement, original)
    if "’" in original:
        replacement = replacement.replace("'", "’")
    if SOFT_HYPHEN in original and SOFT_HYPHEN not in replacement:
        replacement = with_soft_hyphens(replacement, normalize("NFC", original.replace(FILL, "")).split(SOFT_HYPHEN))
    return replacement if is_normalized("NFC", original) else normalize("NFD", replacement)


def with_soft_hyphens(replacement: str, syllables: list[str]) -> str:
    """One before the first changed letter keeps its place from the word's start, and the others from its end."""
    from spellcorr.text.alignment import shared_start  # seldom needed, and Cython has no lazy imports

    typed = "".join(syllables)
    same, pieces, done, place = shared_start(typed, replacement), [], 0, 0
    for syllable in syllables[: len(syllables) - 1]:
        place += len(syllable)
        cut = place if place <= same else place + len(replacement) - len(typed)
        if done < cut < len(replacement):
            pieces.append(replacement[done:cut])
            done = cut
    return SOFT_HYPHEN.join([*pieces, replacement[done:]])


def shape_of(form: str) -> int:
    capitals = small = 0
    for letter in form:
        if letter.islower():
            small += 1
        elif letter.isupper():
            capitals += 1
    return shape_for(capitals, small, capitals > 0 and form[0].isupper())


def shape_for(capitals: int, small: int, initial: bool) -> int:
    """Of a word with so many of each, and perhaps a capital first."""
    if not capitals:
        return LOWER
    return TITLE if capitals == 1 and initial else MIXED if small else UPPER
