"""Gives a replacement the look of the word that it replaces."""

from unicodedata import is_normalized, normalize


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
