"""Titles that the document refers to by their wording, as reStructuredText and AsciiDoc allow."""

import re

from spellcorr.documents.notes import Notes


def _key(name: str) -> str:
    """What is left of a name in any spelling of a reference: with other case, spaces or markup, or as an id."""
    return re.sub(r"[\W\d_]+", "", name).lower()


class Titles:
    def __init__(self) -> None:
        self._titles: list[tuple[int, int, str]] = []
        self._references: set[str] = set()

    def add(self, start: int, end: int, name: str) -> None:
        self._titles.append((start, end, name))

    def refer(self, name: str) -> None:
        self._references.add(name)

    def freeze(self, notes: Notes) -> None:
        """A correction in a title that is referred to becomes a suggestion."""
        keys = set(map(_key, self._references))
        for start, end, name in self._titles if keys else ():
            if _key(name) in keys:
                notes.freeze(start, end)
