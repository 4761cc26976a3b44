"""The tools that turn source into prose of the same length: `hide`, and rules that apply it by pattern."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

Match = re.Match[str]

LINE_START = r"(?<![^\r\n])(?!(?<=\r)\n)"
LINE_END = r"(?![^\r\n])"
BLANK_LINE = rf"{LINE_START}[ \t]*+[\r\n]"

_KEEPING_LINE_ENDS = {
    chr(mark): bytes([mark] * 10 + [10, mark, mark, 13] + [mark] * 242) for mark in range(1, 6)
}  # a `bytes.translate` table for each mark


def hide(text: str, mark: str) -> str:
    """Overwrite everything but the line ends with `mark`."""
    if "\n" in text or "\r" in text:
        return text.encode("ascii", "replace").translate(_KEEPING_LINE_ENDS[mark]).decode()
    return mark * len(text)


def hide_spans(text: str, spans: Iterable[tuple[int, int]], mark: str) -> str:
    """Hide the spans, given in order of their starts."""
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        if end > position:
            start = max(start, position)
            pieces += text[position:start], hide(text[start:end], mark)
            position = end
    return "".join([*pieces, text[position:]])


def count_lines(text: str) -> int:
    """The number of line ends."""
    return text.count("\n") + (text.count("\r") - text.count("\r\n") if "\r" in text else 0)


class Rule:
    """Overwrites each match of a pattern with a mark, or with what a function makes of it.

    Every match holds `trigger`, so most texts never compile the pattern, let alone run it. For speed a pattern
    starts with a literal (lookbehinds come after it); for linear time it never runs past its own next opener.
    """

    def __init__(self, trigger: str, pattern: str, mark: str | Callable[[Match], str]) -> None:
        self.trigger = trigger
        self._source = pattern
        self.mask = mark if callable(mark) else lambda match: hide(match[0], mark)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._source)


class Rules:
    """Rules in order of precedence: each sees what the earlier ones left."""

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules
        self._steps = [(rule.trigger[0], rule) for rule in rules]

    def __call__(self, text: str) -> str:
        for character, rule in self._steps:
            if character in text and rule.trigger in text:  # one character is found many times faster than two
                text = rule.pattern.sub(rule.mask, text)
        return text
