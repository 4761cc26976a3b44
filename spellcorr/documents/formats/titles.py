"""Titles that the document refers to by their wording, as reStructuredText and AsciiDoc allow.

Such a reference is part of the document's structure, so its reader guards the title, for every caller. Links from other
files, and to generated anchors, are the business of a run: see `documents/anchors.py`.
"""

from collections.abc import Iterable
from unicodedata import normalize

from spellcorr.documents.notes import Notes


def letters_of(name: str) -> str:
    """What is left of a name in any spelling of a link to it: its letters, in lower case and without their marks."""
    return "".join(filter(str.isalpha, normalize("NFKD", name.lower())))


class Titles:
    def __init__(self) -> None:
        self._titles: list[tuple[int, int, str]] = []
        self._references: set[str] = set()

    def add(self, start: int, end: int, name: str) -> None:
        self._titles.append((start, end, name))

    def refer(self, names: Iterable[str]) -> None:
        self._references.update(names)

    def freeze(self, notes: Notes) -> None:
        """A correction in a title that is referred to becomes a suggestion."""
        keys = set(map(letters_of, self._references))
        for start, end, name in self._titles if keys else ():
            if letters_of(name) in keys:
                notes.freeze(start, end)
