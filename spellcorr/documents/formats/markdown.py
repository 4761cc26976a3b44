"""Markdown, by pyromark: CommonMark with tables, footnotes and maths. The whole document is parsed at once."""

import re
from collections.abc import Iterator
from typing import Any

import pyromark

from spellcorr.documents.formats.html import RAW_TAGS, Html
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.rules import NEWLINE, Rule, Rules, compiled, hide
from spellcorr.text.marks import BREAK, MARKUP, OPAQUE

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
# The first line has to look like a setting or a comment, or the dashes are only a rule.
_FRONT_MATTER = compiled(
    rf"\s*+(---|\+\+\+)[ \t]*+{NEWLINE}(?=\s*+(?:[\w\"' .-]++[:=]|[#\[{{]))"
    rf"(?:[^\r\n]*+{NEWLINE})*?(?:\1|\.\.\.)[ \t]*+(?![^\r\n])"
)
# The kind of an admonition, as site generators write it.
_ADMONITIONS = Rules(Rule(":::", r"::: ?[\w-]++", BREAK), Rule("!!!", r"!!!(?<![^\r\n]!!!) [\w-]++", BREAK))
_INLINE = frozenset(("Emphasis", "Strong", "Strikethrough", "Link", "Image"))
_TEXT_IS_THE_TARGET = frozenset(("Autolink", "Email", "Shortcut", "Collapsed"))


class Markdown(Reader):
    unit = "Markdown document"
    special = "\\`*_[]<|"

    def scan(self, text: str, last: bool) -> str:
        if not last:
            return ""
        front = match[0] if (match := _FRONT_MATTER.match(text)) else ""
        prose = "".join(_pieces(text[len(front) :].encode(errors="replace")))
        return hide(front, BREAK) + _ADMONITIONS(Html().scan(prose, last) if "<" in prose else prose)

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return word.translate({ord(character): "\\" + character for character in self.special})


def _pieces(data: bytes) -> Iterator[str]:
    """The document's text and raw HTML, and marks for the rest. The parser counts in bytes."""
    # The parser does not take a lone carriage return for a line end everywhere.
    events: Iterator[tuple[Any, Any]] = pyromark.events_with_range(
        re.sub(rb"\r(?!\n)", b"\n", data).decode(), options=_OPTIONS, merge_text=True
    )
    # These are only mentioned in a sentence, and must not hide all that follows.
    unclosed = {f"<{name}>" for name in RAW_TAGS.split("|") if f"</{name}".encode() not in data}
    position = 0
    between = BREAK  # the mark for what lies between the last piece and the next
    for event, span in events:
        if type(event) is str or span["start"] < position and "End" not in event:
            continue
        ((kind, value),) = event.items()
        mark = None
        if kind == "Start" or kind == "End":
            tag = value if type(value) is str else next(iter(value))
            if tag not in _INLINE:
                between = BREAK
            if kind == "End" or type(value) is str:
                continue
            if tag == "CodeBlock":
                mark = BREAK
            elif tag in _INLINE and value[tag]["link_type"] in _TEXT_IS_THE_TARGET:
                mark = OPAQUE
            else:
                continue
        elif kind == "Code" or kind == "DisplayMath" or kind == "InlineHtml" and value in unclosed:
            mark = OPAQUE
        elif kind == "FootnoteReference" or kind == "TaskListMarker":
            continue
        start, end = span["start"], span["end"]
        if start > position:
            yield hide(data[position:start].decode(), between)
        piece = data[start:end].decode()
        if mark or kind == "InlineMath" and _is_formula(piece):
            yield hide(piece, mark or OPAQUE)
        else:
            yield piece if kind == "Html" or kind == "InlineHtml" else piece.replace("<", OPAQUE)
        position, between = end, MARKUP
    yield hide(data[position:].decode(), BREAK)


def _is_formula(text: str) -> bool:
    """Not so the words between two prices, as in `$5 albo 10$`."""
    return not (text[1].isdigit() or text[1] in ",.;)/-") or re.search(r"[\\^_={]", text) is not None
