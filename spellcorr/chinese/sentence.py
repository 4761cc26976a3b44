"""Reads prose a sentence at a time, as the symbols that the n-grams count.

A Han character stands for itself. A run of other letters, or of digits, is one symbol, and punctuation is folded to
a few kinds. Inline markup is skipped. A sentence never runs past its line, so buffering cannot matter.
"""

from array import array

from spellcorr.chinese.script import is_han
from spellcorr.storage.hashed import hash_of, mix
from spellcorr.text import marks

ROOM = 256  # symbols in a sentence; a longer one is cut, at a comma if one comes after LONG
LONG = 160
START, LATIN, NUMBER, BLANK, COMMA, OTHER = map(ord, "\nA0 ，#")
KINDS = {"。": "。｡", "！": "！!", "？": "？?", "，": "，,﹐", "、": "、､", "；": "；;", "：": "：:", "…": "…—～~"}
KINDS |= {
    "“": "“「『‘",
    "”": "”」』’",
    "（": "（(【[",
    "）": "）)】]",
    "《": "《〈",
    "》": "》〉",
    "·": "·•・‧",
    ".": ".．",
}
KINDS |= {"%": "%％", '"': "\"'＂"}
SIGNS = {ord(sign): ord(kind) for kind, signs in KINDS.items() for sign in signs}
SEED = hash_of("")
MARKUP, OPAQUE, GAP, BREAK, FILL = marks.MARKUP, marks.OPAQUE, marks.GAP, marks.BREAK, marks.FILL


def symbol_of(letter: str) -> int:
    if is_han(ord(letter)):
        return ord(letter)
    if letter.isdigit():
        return NUMBER
    if letter.isalpha() or letter == OPAQUE:
        return LATIN
    if letter.isspace() or letter == GAP:
        return BLANK
    return SIGNS.get(ord(letter), OTHER)


class Sentence:
    """`points[:size]` are the symbols, the first being START. Each is `prose[starts[i] : ends[i]]`."""

    def __init__(self) -> None:
        self.points = array("i", [START]) * ROOM
        self.starts = array("q", [0]) * ROOM
        self.ends = array("q", [0]) * ROOM
        self.fixed = bytearray(ROOM)  # not to be changed
        self.size = 1

    def read(self, prose: str, at: int) -> int:
        """Read the sentence that starts at `at`. Returns where the next one does."""
        self.size, self.fixed[0] = 1, True
        while at < len(prose) and self.size < ROOM:
            letter = prose[at]
            at += 1
            if letter == "\n" or letter == "\r" or letter == BREAK:
                break
            if letter == FILL:
                self.ends[self.size - 1] = at
            elif letter != MARKUP:
                symbol = symbol_of(letter)
                self.add(symbol, at - 1)
                if letter in "。！？" or (symbol == COMMA and self.size > LONG):
                    break
        if self.points[self.size - 1] == BLANK:
            self.size -= 1
        return at

    def add(self, symbol: int, at: int) -> None:
        han = is_han(symbol)
        # A space counts only between two characters. Around other things it is a matter of taste.
        if not han and self.points[self.size - 1] == BLANK:
            self.size -= 1
        last = self.points[self.size - 1]
        if symbol == NUMBER and last == ord(".") and self.points[self.size - 2] == NUMBER:
            self.size -= 1
        elif han or (is_han(last) if symbol == BLANK else symbol != last):
            self.points[self.size], self.fixed[self.size] = symbol, not han
            self.starts[self.size], self.ends[self.size] = at, at + 1
            self.size += 1

    def key(self, start: int, end: int) -> int:
        """What `hash_of` gives for the text of these symbols."""
        key = SEED
        for place in range(start, end):
            key = mix(key, self.points[place])
        return key

    def text(self, start: int, end: int) -> str:
        return "".join([chr(self.points[place]) for place in range(start, end)])

    def fix(self, start: int, end: int) -> None:
        for place in range(max(start, 0), min(end, self.size)):
            self.fixed[place] = True
