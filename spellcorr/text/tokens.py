"""Prose as tokens: words, and signs that stand for punctuation, numbers and everything technical.

Most tokens are right words that nobody needs to look at again, so a token is no object: it is three numbers in one
array, and a word goes by the hash of its letters. Its text is made only when somebody asks for it.
"""

from array import array
from typing import NamedTuple
from unicodedata import normalize

import cython

from spellcorr.text.marks import FILL, SOFT_HYPHEN
from spellcorr.text.traits import ESCAPED, FIXED, OPENING, SPACED, WORD


class Token(NamedTuple):
    """One token spelt out, for code that is not in a hurry."""

    start: int
    end: int
    form: str
    is_word: bool
    fixed: bool
    spaced: bool
    opening: bool


def composed(letters: str) -> str:
    """A word's form: composed, with no escapes or soft hyphens, and a plain apostrophe."""
    return normalize("NFC", letters.replace(FILL, "").replace(SOFT_HYPHEN, "")).replace("’", "'")


@cython.no_gc
@cython.cclass
class Tokens:
    """The tokens of `text`, by their number. Only the scan writes them.

    A token's cells are its key, its start and end, and its traits. Above the traits stand a sign's character and,
    for a line's first token, where the line begins.
    """

    def __init__(self, text: str, room: int) -> None:
        self.text, self.size = text, 0
        self.cells = array("Q", [0]) * (3 * room)

    def key(self, token: int) -> int:
        """The hash of its form in lower case."""
        return self.cells[3 * token]

    def start(self, token: int) -> int:
        return self.cells[3 * token + 1] & 0x7FFFFFFF

    def end(self, token: int) -> int:
        return self.cells[3 * token + 1] >> 32

    def traits(self, token: int) -> int:
        return self.cells[3 * token + 2] & 0xFFFF

    def sign(self, token: int) -> int:
        """The code point of its form, or 0 for a word."""
        return self.cells[3 * token + 2] >> 16 & 0xFFFF

    def line_begin(self, token: int) -> int:
        return self.cells[3 * token + 2] >> 32

    def form(self, token: int) -> str:
        if self.sign(token):
            return chr(self.sign(token))
        letters = self.text[self.start(token) : self.end(token)]
        return composed(letters) if self.traits(token) & ESCAPED else letters

    def spelt_out(self, first: int, end: int) -> list[Token]:
        return [
            Token(
                self.start(token),
                self.end(token),
                self.form(token),
                self.traits(token) & WORD != 0,
                self.traits(token) & FIXED != 0,
                self.traits(token) & SPACED != 0,
                self.traits(token) & OPENING != 0,
            )
            for token in range(first, end)
        ]

    def append(self, key: int, start: int, end: int, traits: int) -> int:
        if 3 * self.size == len(self.cells):
            self.cells = array("Q", bytes(self.cells)) * 2
        self.put(self.size, key, start | end << 32, traits)
        self.size += 1
        return self.size - 1

    def put(self, token: int, key: int, span: int, traits: int) -> None:
        self.cells[3 * token], self.cells[3 * token + 1], self.cells[3 * token + 2] = key, span, traits

    def mark(self, token: int, traits: int) -> None:
        self.cells[3 * token + 2] |= traits
