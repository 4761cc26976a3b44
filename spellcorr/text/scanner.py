"""Cuts prose into tokens.

The scan goes by chunks between spaces. Most are one plain word. Only a chunk with a digit, a symbol or an inner dot
is shown to a pattern, which says whether it is an address, a path, an identifier or the like, to be left whole.
"""

from array import array
from functools import cache
from typing import Any
from unicodedata import category

from spellcorr.storage.hashed import hash_of, mix
from spellcorr.text.case import shape_for, shape_of
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, NO_BREAK_SPACE, OPAQUE, SOFT_HYPHEN
from spellcorr.text.tokens import Token, Tokens, composed
from spellcorr.text.traits import (
    AFRESH,
    COMMA,
    DOT,
    ESCAPED,
    FIXED,
    GLUED,
    HYPHENATED,
    IN_CELL,
    LINE_START,
    LOWER,
    MIXED,
    NUMBER,
    OPENING,
    SIGNS,
    SPACED,
    STOP,
    THING,
    TITLE,
    WORD,
)

LONGEST_CHUNK = 200
LONGEST_WORD = 40
LONGEST_ENDING = 4  # of an inflected acronym: `ZUS-owi`
SEED = hash_of("")


def small_point(letter: str) -> int:
    """Its code point in lower case, or 0 if it is no letter with just one such form."""
    return ord(letter.lower()) if (letter.islower() or letter.isupper()) and letter not in "İΣ" else 0


# For the Latin, Greek and Cyrillic letters. A word of these is hashed as it is read, with no text made of it.
SMALL = array("H", [small_point(chr(point)) if chr(point).isalpha() else 0 for point in range(0x460)])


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
    return point in (FILL, SOFT_HYPHEN) or (ord(point) >= 0x300 and category(point)[0] == "M")


def ends_chunk(point: str) -> bool:
    return point in (" ", GAP, BREAK) or point.isspace()


def scan(text: str, start: int = 0, cut: int = 0) -> Tokens:
    """The tokens of `text[start:]`. A line ends at `cut` too."""
    scanner = Scanner(text)
    while start < len(text):
        start = scanner.read_line(start, cut if start < cut else len(text))
    return scanner.tokens


def tokens_in(text: str) -> list[Token]:
    tokens = scan(text, 0, 0)
    return tokens.spelt_out(0, tokens.size)


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = Tokens(text, len(text) // 5 + 4)
        self.last, self.sign, self.end = -1, 0, 0  # the line's last token, its sign and its end
        self.space_end = 0  # of the one space, plain or no-break, that follows it
        self.opening = self.afresh = True

    def read_line(self, begin: int, length: int) -> int:
        """Returns where the next line begins."""
        text, at, first, broken = self.text, begin, self.tokens.size, False
        self.last, self.opening = -1, True
        while at < length:
            point = text[at]
            if point == "\n" or point == "\r" or point == BREAK:
                broken = point == BREAK
                at += 2 if point == "\r" and at + 1 < length and text[at + 1] == "\n" else 1
                break
            if ends_chunk(point):
                adjacent, at = at == self.end, at + 1
                while point == NO_BREAK_SPACE and at < length and text[at] == FILL:
                    at += 1
                if point != " " and point != NO_BREAK_SPACE:
                    self.opening = True
                elif adjacent:
                    self.space_end = at
            else:
                at = self.read_chunk(at, length)
        if self.last >= 0:
            in_cell = broken or (begin > 0 and text[begin - 1] == BREAK)
            self.tokens.mark(first, LINE_START | AFRESH * self.afresh | IN_CELL * in_cell | begin << 32)
        self.afresh = broken or self.last < 0
        if self.last >= first > 1:
            self.mind_wrapping(first)
        return at

    def read_chunk(self, start: int, length: int) -> int:
        """Returns where it ends."""
        text, at, key, capitals = self.text, start, SEED, 0
        while at < length:
            point = ord(text[at])
            small = SMALL[point] if point < len(SMALL) else 0
            if not small:
                break
            key = mix(key, small)
            capitals += small != point
            at += 1
        end = at
        while end < length and not ends_chunk(text[end]):
            end += 1
        if 0 < at - start <= LONGEST_WORD and (end == at or (end == at + 1 and text[at] in ".,")):  # the usual chunk
            initial = SMALL[ord(text[start])] != ord(text[start])
            self.add_word(start, at, key, shape_for(capitals, at - start - capitals, initial), not initial)
            if at < end:
                self.add_sign(at, end, text[at])
        else:
            self.add_chunk(start, end)
        return end

    def add_chunk(self, start: int, end: int) -> None:
        if self.is_glued(start, end):
            first = self.tokens.size
            self.add_pieces(start, end)
            for token in range(first, self.tokens.size):
                self.tokens.mark(token, GLUED if self.tokens.traits(token) & WORD else 0)
            return
        if end - start <= LONGEST_CHUNK and not (self.looks_odd(start, end) and self.is_technical(start, end)):
            self.add_pieces(start, end)
            return
        tail = end
        while tail > start and end - tail < 4 and self.text[tail - 1] in ".,;:!?":
            tail -= 1
        self.add(start, tail, THING)
        self.add_pieces(tail, end)

    def is_glued(self, start: int, end: int) -> bool:
        """Whether it may be two words around a slash, or around a stop that lost its space, and not a name in code."""
        text, joint = self.text, start
        while joint < end and text[joint].isalpha():
            joint += 1
        while end > joint and text[end - 1] in ".,;:!?)":
            end -= 1
        if not (start + 2 < joint < end - 3 and text[joint] in "./" and end - start <= LONGEST_WORD):
            return False
        first, second = text[start:joint], text[joint + 1 : end]
        if text[joint] == "/":
            return second.isalpha() and second.islower() and shape_of(first) <= TITLE
        return second.isalpha() and second.istitle() and first.islower()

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
        chunk = self.text[start:end].replace(FILL, "").replace(MARKUP, "").replace(SOFT_HYPHEN, "")
        return technical().search(chunk) is not None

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
                self.add_letters(first, at, plain)
                self.tokens.mark(self.last, self.traits_among(first, at, start, end))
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

    def traits_among(self, first: int, after: int, start: int, end: int) -> int:
        """What its chunk says of a word. One that is cut by markup, wrapped, or an acronym's ending is fixed."""
        text, left, right, traits = self.text, first, after, 0
        while left > start and text[left - 1] == MARKUP:
            left -= 1
        while right < end and text[right] == MARKUP:
            right += 1
        before = text[left - 1] if left > start else " "
        following = text[right] if right < end else " "
        if before.isalpha() or is_mark(before) or before == OPAQUE or following.isalpha() or following == OPAQUE:
            traits |= FIXED
        if following == "-":
            traits |= HYPHENATED | FIXED * (right + 1 == end)
        if before in "-'’" and left - 1 > start:
            stem = text[left - 2]
            traits = traits & FIXED | HYPHENATED * (before == "-")
            if after - first <= LONGEST_ENDING and (stem.isupper() or stem.isdigit() or stem == OPAQUE):
                traits |= FIXED * text[first:after].islower()
        return traits

    def mind_wrapping(self, first: int) -> None:
        """Leave alone the second half of a word that is hyphenated across the line break."""
        tokens = self.tokens
        hyphen = tokens.start(first - 1)
        if tokens.traits(first - 2) & WORD and tokens.end(first - 2) == hyphen and self.text[hyphen] == "-":
            tokens.mark(first, 0 if tokens.traits(first) & AFRESH else FIXED)

    def add_letters(self, start: int, end: int, plain: bool) -> None:
        form = self.text[start:end] if plain else composed(self.text[start:end])
        if len(form) > LONGEST_WORD:
            self.add(start, end, THING)
        else:
            shape = shape_of(form)
            key = hash_of(form if shape == LOWER else form.lower())
            self.add_word(start, end, key, shape if plain else shape | ESCAPED, form[0].islower())

    def add_word(self, start: int, end: int, key: int, traits: int, small: bool) -> None:
        tokens, last = self.tokens, self.last
        if last >= 0:
            if not self.sign:
                traits |= SPACED * (self.space_end == start)
            elif self.sign == ord(STOP) and small:
                span = tokens.start(last) | self.end << 32
                tokens.put(last, mix(SEED, ord(DOT)), span, tokens.traits(last) | ord(DOT) << 16)
        self.last = tokens.append(key, start, end, traits | WORD | OPENING * self.opening)
        self.sign, self.end, self.opening = 0, end, False

    def add_sign(self, start: int, end: int, form: str) -> None:
        if self.last >= 0 and self.sign == ord(form):
            return
        opening = self.opening
        self.add(start, end, form)
        self.opening = form != COMMA and form != ")" and (opening or (form != NUMBER and form != THING))

    def add(self, start: int, end: int, form: str) -> None:
        self.sign, self.end = ord(form), end
        traits = MIXED | FIXED | OPENING * self.opening | self.sign << 16
        self.last, self.opening = self.tokens.append(mix(SEED, self.sign), start, end, traits), False
