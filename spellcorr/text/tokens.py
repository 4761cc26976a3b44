"""Cuts prose into lines of tokens: words, and signs that stand for punctuation, numbers and everything technical.

The scan goes by chunks between spaces. Most are one plain word. Only a chunk with a digit, a symbol or an inner dot
is shown to a pattern, which says whether it is an address, a path, an identifier or the like, to be left whole.
"""

from functools import cache
from typing import Any
from unicodedata import category, normalize

import cython

from spellcorr.text import marks

# The forms of tokens that are not words.
STOP = "."
DOT = "·"  # a stop before a lower-case word, most often an abbreviation's
COMMA = ","
NUMBER = "0"
THING = "#"
SIGNS = {".": STOP, "!": STOP, "?": STOP, "…": STOP, ",": COMMA, ";": ":", ":": ":", "(": "(", ")": ")"}
SIGNS |= dict.fromkeys("-–—", "-")

MARKUP, OPAQUE, GAP, BREAK, FILL = marks.MARKUP, marks.OPAQUE, marks.GAP, marks.BREAK, marks.FILL
LONGEST_CHUNK = 200
LONGEST_WORD = 40
LONGEST_ENDING = 4  # of an inflected acronym: `ZUS-owi`


@cache
def technical() -> Any:
    import regex  # most sentences never need it, and it is a fifth of the start-up

    return regex.compile(
        r"""
          [\p{L}\p{M}]\d | \d\p{L}                                    # a hash, a model number
        | [\p{L}\p{M}] [@\\=<>{}|^~$\#&_/+\ufffd] | [@\\=<>{}|^~$\#&_/%\ufffd] \p{L}
        | [\p{L}\p{M}] [.:*(\[\p{Cf}\p{Cs}\p{Co}] \p{L}               # a domain, a file, a word with a gap
        | \p{L}\.\d | \d\.\p{Ll} | \p{L}\(\) | ://
        | ^[("'„]? (?: \*?\.\p{L} | --\p{Ll} )                        # a dot file, an option
        """,
        regex.VERBOSE,
    )


def is_mark(point: str) -> bool:
    """Whether `point` goes on with the letter before it."""
    return point == FILL or (ord(point) >= 0x300 and category(point)[0] == "M")


def ends_chunk(point: str) -> bool:
    return point in (" ", GAP, BREAK) or point.isspace()


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Token:
    start: int
    end: int
    form: str  # a word as typed, composed and with a plain apostrophe; or one of the signs
    is_word: bool
    fixed: bool  # not to be corrected
    spaced: bool  # exactly one space parts it from the word before
    hyphenated: bool
    opening: bool  # first in a sentence, a quotation or a line, where a capital says nothing
    # Filled in by the method:
    word: Any  # what is known of the form
    options: list[Any] | None  # its readings in this place, if it has several
    reading: Any  # the likeliest of them
    foreign: bool  # in a phrase of another language


class Scanner:
    """Call `line()` until it returns False. Each call leaves a line's tokens in `tokens`. A line ends at `cut` too."""

    def __init__(self, text: str, cut: int = 0) -> None:
        self.text, self.cut = text, cut
        self.position = 0
        self.tokens: list[Token] = []
        self.broken = False  # the line ended at a BREAK
        self.opening = True
        self.last: Token | None = None

    def line(self) -> bool:
        text, at = self.text, self.position
        length = self.cut if at < self.cut else len(text)
        if at >= length:
            return False
        self.tokens, self.last, self.opening, self.broken = [], None, True, False
        while at < length:
            point = text[at]
            if point == "\n" or point == "\r" or point == BREAK:
                self.broken = point == BREAK
                at += 2 if point == "\r" and at + 1 < length and text[at + 1] == "\n" else 1
                break
            if ends_chunk(point):
                self.opening = self.opening or point != " "
                at += 1
                continue
            start = at
            while at < length and text[at].isalpha():
                at += 1
            if at == length or ends_chunk(text[at]):
                self.add_word(start, at, True)
                continue
            while at < length and not ends_chunk(text[at]):
                at += 1
            self.add_chunk(start, at)
        self.position = at
        return True

    def add_chunk(self, start: int, end: int) -> None:
        if end - start <= LONGEST_CHUNK and not (self.looks_odd(start, end) and self.is_technical(start, end)):
            self.add_pieces(start, end)
            return
        tail = end
        while tail > start and end - tail < 4 and self.text[tail - 1] in ".,;:!?":
            tail -= 1
        self.add(start, tail, THING)
        self.add_pieces(tail, end)

    def looks_odd(self, start: int, end: int) -> bool:
        letters = odd = False
        for at in range(start, end):
            point = self.text[at]
            if point.isalpha():
                letters = True
            elif point in ".:-(":
                following = self.text[at + 1] if at + 1 < end else " "
                if point == "-":
                    odd = odd or following == "-"
                elif point != "(" or at > start:
                    odd = odd or following.isalnum() or following == ")"
            elif point not in ",;!?)\"'„”“’«»…–—\ufeff" and point != MARKUP:
                odd = True
        return letters and odd

    def is_technical(self, start: int, end: int) -> bool:
        return technical().search(self.text[start:end].replace(FILL, "").replace(MARKUP, "")) is not None

    def add_pieces(self, start: int, end: int) -> None:
        text, at = self.text, start
        while at < end:
            point, first = text[at], at
            at += 1
            if point.isalpha():
                plain = True
                while at < end:
                    point = text[at]
                    if not point.isalpha():
                        if not (is_mark(point) or (point in "'’" and at + 1 < end and text[at + 1].isalpha())):
                            break
                        plain = False
                    at += 1
                self.mind_neighbours(self.add_word(first, at, plain), start, end)
            elif point.isdigit():
                while at < end and (text[at].isdigit() or (at + 1 < end and text[at + 1].isdigit())):
                    if text[at].isalpha():
                        break
                    at += 1
                self.add_sign(first, at, NUMBER)
            elif point == OPAQUE:
                self.add_sign(first, at, THING)
            elif point == "-" and first > start and at < end:
                pass  # a hyphen, not a dash
            elif point in ".!?…,;:()-–—":
                self.add_sign(first, at, SIGNS[text[first:at]])
            elif point not in ")”»" and point != MARKUP and point != FILL and (at < end or first == start):
                self.opening = True  # a quotation mark or a bullet

    def mind_neighbours(self, token: Token, start: int, end: int) -> None:
        """Fix a token that is only part of a word: cut by markup, wrapped, or an acronym's ending."""
        text, left, right = self.text, token.start, token.end
        while left > start and text[left - 1] == MARKUP:
            left -= 1
        while right < end and text[right] == MARKUP:
            right += 1
        before = text[left - 1] if left > start else " "
        after = text[right] if right < end else " "
        if before.isalpha() or is_mark(before) or before == OPAQUE or after.isalpha() or after == OPAQUE:
            token.fixed = True
        if after == "-":
            token.hyphenated = True
            token.fixed = token.fixed or right + 1 == end
        if before in "-'’" and left - 1 > start:
            stem = text[left - 2]
            token.hyphenated = before == "-"
            if token.end - token.start <= LONGEST_ENDING and (stem.isupper() or stem.isdigit() or stem == OPAQUE):
                token.fixed = token.fixed or token.form.islower()

    def add_word(self, start: int, end: int, plain: bool) -> Token:
        if end - start > (LONGEST_WORD if plain else LONGEST_CHUNK):
            return self.add(start, end, THING)
        form = self.text[start:end]
        if not plain:
            form = normalize("NFC", form.replace(FILL, "")).replace("’", "'")
            if len(form) > LONGEST_WORD:
                return self.add(start, end, THING)
        last = self.last
        if last is not None and last.form is STOP and form[0].islower():
            last.form = DOT
        token = self.add(start, end, form)
        token.is_word, token.fixed = True, False
        token.spaced = last is not None and last.is_word and last.end + 1 == start and self.text[last.end] == " "
        return token

    def add_sign(self, start: int, end: int, form: str) -> None:
        if self.last is not None and self.last.form is form:
            return
        opening = self.opening
        self.add(start, end, form)
        self.opening = form is not COMMA and form != ")" and (opening or (form is not NUMBER and form is not THING))

    def add(self, start: int, end: int, form: str) -> Token:
        token = Token.__new__(Token)
        token.start, token.end, token.form, token.opening = start, end, form, self.opening
        token.is_word, token.fixed, token.spaced, token.hyphenated, token.foreign = False, True, False, False, False
        token.word = token.options = token.reading = None
        self.tokens.append(token)
        self.last, self.opening = token, False
        return token
