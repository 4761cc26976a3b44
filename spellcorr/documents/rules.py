"""The tools that turn source into prose of the same length: `hide`, and rules that apply it by pattern."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate, chain, pairwise
from unicodedata import combining, east_asian_width

from spellcorr.text.marks import BREAK, GAP, MARKUP, OPAQUE

type Match = re.Match[str]

NEWLINE = r"(?>\r\n|\r|\n)"
LINE_START = r"(?<![^\r\n])(?!(?<=\r)\n)"
LINE_END = r"(?![^\r\n])"
NEXT_LINE = rf"{NEWLINE}(?![ \t]*+[\r\n])"  # a line break within a paragraph
NEXT_LINE_LF = r"\n(?![ \t]*+\n)"  # the same, after `with_newlines`

_ALL_BUT_LINE_ENDS = {
    mark: (mark * 10 + "\n" + mark * 2 + "\r" + mark * 242).encode() for mark in (MARKUP, OPAQUE, GAP, BREAK)
}
_ALL_BUT_SPACES_AND_MARKS = bytes(
    code if chr(code) in f" \t\r\n{MARKUP}{GAP}{BREAK}" else ord(OPAQUE) for code in range(256)
)


def hide(text: str, mark: str) -> str:
    """Overwrite everything but the line ends with `mark`."""
    if "\n" in text or "\r" in text:
        return text.encode("ascii", "replace").translate(_ALL_BUT_LINE_ENDS[mark]).decode()
    return mark * len(text)


def hide_words(text: str) -> str:
    """Make the words opaque. The spaces and marks between them stay, so that the words next to them stay whole."""
    return text.encode("ascii", "replace").translate(_ALL_BUT_SPACES_AND_MARKS).decode()


def keep(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Hide all but the spans, which are in order. Each becomes a text of its own."""
    hidden = hide(text, BREAK)
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += hidden[position:start], text[start:end]
        position = end
    pieces.append(hidden[position:])
    return "".join(pieces)


def cover(text: str, spans: Iterable[tuple[int, int]], mark: str | None = None) -> str:
    """Hide the spans, which are in order of their starts; without a mark, only their words."""
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        if end > position:
            piece = text[max(start, position) : end]
            pieces += text[position:start], hide(piece, mark) if mark else hide_words(piece)
            position = end
    pieces.append(text[position:])
    return "".join(pieces)


def overwrite(text: str, pieces: Iterable[tuple[int, str]]) -> str:
    """Put each piece over the text at its position. They are in order, and apart."""
    result: list[str] = []
    position = 0
    for start, piece in pieces:
        result += text[position:start], piece
        position = start + len(piece)
    result.append(text[position:])
    return "".join(result)


def around(match: Match) -> str:
    """Keep the group `text`, and make markup of what surrounds it."""
    start, end = match.span("text")
    return MARKUP * (start - match.start()) + match["text"] + MARKUP * (match.end() - end)


def backslashed(word: str, signs: str) -> str:
    return word.translate({ord(sign): "\\" + sign for sign in signs})


def with_newlines(text: str) -> str:
    """A copy of the same length for patterns that know only `\\n`. CRLF leaves a space at the end of its line."""
    return text.replace("\r\n", " \n").replace("\r", "\n") if "\r" in text else text


def with_own_line_ends(prose: str, source: str) -> str:
    """Undo `with_newlines` in the prose that was made from such a copy."""
    if "\r" not in source:
        return prose
    ends = accumulate(len(line) + 1 for line in source.split("\r"))
    return "\r".join(prose[start : end - 1] for start, end in pairwise(chain([0], ends)))


def width(text: str) -> int:
    """The columns that the text takes in a font of fixed width."""
    if text.isascii() or max(text) < "\u0300":
        return len(text)
    return sum(0 if combining(character) else 1 + (east_asian_width(character) in "WF") for character in text)


def line_start(text: str, position: int) -> int:
    """Where the line that holds `position` begins."""
    start = text.rfind("\n", 0, position) + 1
    return text.rfind("\r", start, position) + 1 or start


def line_end(text: str, position: int) -> int:
    """Where the line that holds `position` ends, before its line break."""
    end = text.find("\n", position) % (len(text) + 1)
    carriage_return = text.find("\r", position, end)
    return end if carriage_return < 0 else carriage_return


class Pattern:
    """A pattern that is compiled when first used. Every match holds `trigger`, so most texts never need it.

    For speed a pattern starts with a literal, and its lookbehinds come after that. For linear time it never reads
    past the next place where it could start, unless it is then sure to match.
    """

    def __init__(self, trigger: str, pattern: str) -> None:
        self.trigger = trigger
        self._pattern = pattern

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def matches(self, text: str) -> Iterator[Match]:
        triggered = self.trigger[:1] in text and self.trigger in text  # one character is found much faster than two
        return self.compiled.finditer(text) if triggered else iter(())


class Rule(Pattern):
    """Overwrites each match with a mark, or with what a function makes of it."""

    def __init__(self, trigger: str, pattern: str, mark: str | Callable[[Match], str]) -> None:
        super().__init__(trigger, pattern)
        self.mask = mark if callable(mark) else lambda match: hide(match[0], mark)


class Rules:
    """Rules in order of precedence: each sees what the earlier ones left."""

    def __init__(self, *rules: Rule) -> None:
        self._steps = [(rule.trigger[0], rule) for rule in rules]

    def __call__(self, text: str) -> str:
        for character, rule in self._steps:
            if character in text and rule.trigger in text:  # one character is found many times faster than two
                text = rule.compiled.sub(rule.mask, text)
        return text
