"""Follows the HTML elements whose attributes say something of their text: its language, or that it is no prose."""

import re
from typing import NamedTuple

from spellcorr.documents.notes import Notes
from spellcorr.documents.prose import TAG_MARKS
from spellcorr.documents.rules import Match, Pattern
from spellcorr.text.marks import BREAK

_DEEPEST = 64  # elements followed within a marked one
_HINT = Pattern("", "(?i)lang|translate|spellcheck")
_ATTRIBUTE = Pattern("", r"""([^\s"'<>/=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s>]*+)))?""")
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")
_BLOCKS = frozenset(name for name, mark in TAG_MARKS.items() if mark == BREAK)
_CELLS = {"td", "th", "tr", "tbody", "tfoot"}
# The elements that need no end tag, each with the start tags that end it.
_ENDED_BY = {
    "p": _BLOCKS - {"button", "label", "select", "option", "optgroup"},
    "li": {"li"},
    **dict.fromkeys(("dd", "dt"), {"dd", "dt"}),
    **dict.fromkeys(("td", "th"), _CELLS),
    "tr": _CELLS - {"td", "th"},
    "option": {"option", "optgroup"},
}


class Element(NamedTuple):
    name: str
    has_language: bool
    checked: bool


class OpenElements:
    """`stack` starts at the outermost marked element, so an unmarked page costs nothing."""

    def __init__(self) -> None:
        self.stack: list[Element] = []
        self._spans: list[tuple[int, int]] = []
        self._since = 0  # where the unchecked text began, if we are in some

    def meet(self, name: str, tag: Match, notes: Notes) -> None:
        if tag[0][1] == "/":
            self.close(self._ended_by_end_tag(name), tag.start(), notes)
            return
        if self.stack and name in _BLOCKS:
            self.close(self._ended_by_start_tag(name), tag.start(), notes)
        hinted = name == "option" or _HINT.compiled.search(tag[0])
        if (hinted or self.stack) and not (tag[0].endswith("/>") or _VOID.fullmatch(name)):
            self._open(name, _attributes(tag) if hinted else {}, tag.end(), notes)

    def close(self, depth: int, position: int, notes: Notes) -> None:
        """End all but the first `depth` elements."""
        was_checked = self._checked
        while len(self.stack) > depth:
            if self.stack.pop().has_language:
                notes.leave(position)
        self._switch(was_checked, position)

    def unchecked(self, end: int) -> list[tuple[int, int]]:
        """The spans that are no prose, in a part of the text that ends at `end`."""
        spans = self._spans if self._checked else [*self._spans, (self._since, end)]
        self._spans, self._since = [], 0
        return spans

    @property
    def _checked(self) -> bool:
        return not self.stack or self.stack[-1].checked

    def _switch(self, was_checked: bool, position: int) -> None:
        if was_checked and not self._checked:
            self._since = position
        elif self._checked and not was_checked:
            self._spans.append((self._since, position))

    def _open(self, name: str, attributes: dict[str, str], position: int, notes: Notes) -> None:
        language = attributes.get("xml:lang", attributes.get("lang"))
        translate, spellcheck = attributes.get("translate"), attributes.get("spellcheck")
        if "notranslate" in attributes.get("class", "").split():
            translate = "no"
        if name in ("html", "body"):  # there `translate="no"` only turns the browser's offer down
            notes.declare(position, language or "")
            language = translate = None
        was_checked = self._checked
        checked = was_checked or translate in ("yes", "") or spellcheck in ("true", "")
        if translate == "no" or spellcheck == "false" or (name == "option" and "value" not in attributes):
            checked = False
        marked = language is not None or checked != was_checked
        if (marked or self.stack) and len(self.stack) < _DEEPEST:
            self.stack.append(Element(name, language is not None, checked))
            if language is not None:
                notes.enter(position, language)
            self._switch(was_checked, position)

    def _ended_by_start_tag(self, name: str) -> int:
        depth = len(self.stack)
        for place in reversed(range(depth)):
            other = self.stack[place].name
            if name in _ENDED_BY.get(other, ()):
                depth = place
            elif other in _BLOCKS and other not in _ENDED_BY:
                break
        return depth

    def _ended_by_end_tag(self, name: str) -> int:
        """The end of a block that began outside ends what is inline or needs no end tag. Any other is a stray."""
        names = [element.name for element in self.stack]
        if name in names:
            return len(names) - 1 - names[::-1].index(name)
        depth = len(names)
        while name in _BLOCKS and depth and (names[depth - 1] not in _BLOCKS or names[depth - 1] in _ENDED_BY):
            depth -= 1
        return depth


def _attributes(tag: Match) -> dict[str, str]:
    found = _ATTRIBUTE.compiled.findall(tag.string, tag.end("tag"), tag.end())
    return {name.lower(): "".join(values).lower() for name, *values in reversed(found)}
