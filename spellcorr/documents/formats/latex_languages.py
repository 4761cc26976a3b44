"""Follows the languages of babel and polyglossia. Each lasts to the end of its group or environment."""

import re
from heapq import merge
from operator import itemgetter

from spellcorr.documents.formats.latex_names import LANGUAGES
from spellcorr.documents.notes import Notes


def code_of(name: str) -> str:
    return LANGUAGES.get(name.strip().lower(), name)


def main_language(options: str) -> str:
    """Of babel's options, the one named `main`, or else the last language."""
    named = re.search(r"main *= *(\w+)", options)
    names = [named[1]] if named else [name for name in re.findall(r"\w+", options) if name.lower() in LANGUAGES]
    return code_of(names[-1]) if names else ""


class LanguageScopes:
    """The reader says what it meets, in order. Then `settle` gets the prose, which has kept the groups' braces."""

    def __init__(self) -> None:
        self._steps: list[tuple[int, int, str]] = []  # a position, the change of depth, and a language to begin
        self._depth = 0  # only its differences matter, and only while a language is open
        self._open: list[int] = []  # the depth of each

    def step(self, position: int, change: int, language: str = "") -> None:
        self._steps.append((position, change, language))

    def settle(self, text: str, notes: Notes) -> None:
        steps, self._steps = self._steps, []
        if not (self._open or any(language for _, _, language in steps)):
            return
        braces = ((brace.start(), 1 if brace[0] == "{" else -1, "") for brace in re.finditer("[{}]", text))
        for position, change, language in merge(steps, braces, key=itemgetter(0)):
            self._depth += change
            while self._open and (self._depth < self._open[-1] or (language and self._depth == self._open[-1])):
                self._open.pop()
                notes.leave(position)
            if language:
                self._open.append(self._depth)
                notes.enter(position, code_of(language))
