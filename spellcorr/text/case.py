"""A word's case, and how a replacement takes the look of the word that it replaces."""

from unicodedata import is_normalized, normalize

from spellcorr.text.traits import LOWER, MIXED, TITLE, UPPER


def is_plain(original: str) -> bool:
    """Whether it is sure to have no look to pass on: no capital, combining mark or typographic apostrophe."""
    for point in original:  # noqa: SIM110 (a generator would not be compiled to C)
        if ord(point) >= 0x300 or point.isupper():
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
    """The original's case, kind of apostrophe and Unicode composition."""
    replacement = match_case(replacement, original)
    if "’" in original:
        replacement = replacement.replace("'", "’")
    return replacement if is_normalized("NFC", original) else normalize("NFD", replacement)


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
