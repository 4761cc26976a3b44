"""Markdown and MDX, by pyromark: CommonMark with tables, footnotes and maths. The whole document is read at once."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import pyromark

from spellcorr.documents.formats.extensions import Extensions
from spellcorr.documents.formats.front_matter import front_matter
from spellcorr.documents.formats.html import RAW_TAGS, Tags
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.notes import Notes
from spellcorr.documents.rules import (
    Pattern,
    Rule,
    Rules,
    backslashed,
    hide,
    overwrite,
    with_newlines,
    with_own_line_ends,
)
from spellcorr.text.marks import BREAK, FILL, MARKUP, NO_BREAK_SPACE, OPAQUE

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
_INLINE = frozenset(("Emphasis", "Strong", "Strikethrough", "Link", "Image"))
_TEXT_IS_THE_TARGET = ("Autolink", "Email", "Shortcut", "Collapsed")
_DIALECTS = Rules(
    Rule("[!", r"\[![\w-]++\]", BREAK),  # the kind of a callout
    Rule("@ref(", r"@ref\([^()\s]++\)", OPAQUE),
    Rule("\\ ", r"\\ (?<=\w\\ )(?=\w)", lambda match: NO_BREAK_SPACE + FILL),
)
_SPAN = Pattern("lang=", r"""\[((?:[^\[\]]++|\[[^\[\]]*+\])*+)\]\{[^{}\n]*?(?<![\w-])lang=["']?([\w-]++)""")
# Paragraphs with no markup but that which the default rules read as the parser would.
_WORDS = r"[^`<|$\\{_~\[\n]*+"
_PLAIN = re.compile(rf"(?:(?!import |export )[^\W\d_]{_WORDS}(?:\[[\w ]++\]\([\w./:#-]++\){_WORDS})*+|\n)*+")
_INDENT = Pattern("", r"\n([ \t]++)")
# The parser's memory is a hundred times the number of signs, so it gets a part at a time.
PART = 1 << 18
MOST_SIGNS = 1_000_000
_SIGNS = "\n*_~`[]<>|&\\$-+"
_CUT = Pattern("", r"\n(?:[ \t]*+\n(?=\S)|(?=(?:[-*+]|\d{1,9}[.)]|#{1,6}) ))")
_DEFINITION = Pattern("]:", r"\[([^\[\]^]++)\]:")
# Whatever is not ASCII reads as a letter that starts no construct, so the parser's bytes are our characters.
_AS_ASCII = bytes.maketrans(b"?\0", b"\x7f?")


class Markdown(Reader):
    unit = "Markdown document"
    special = "\\`*_[]<|"
    mdx = False

    def scan(self, text: str, last: bool) -> str:
        return self.prose(text, self.notes) if last else ""

    def prose(self, source: str, notes: Notes) -> str:
        front = front_matter(source, True, notes) or 0
        text = with_newlines(source)
        if not front and _PLAIN.fullmatch(text):  # as many cells of a notebook are
            return source
        if front:
            text = hide(text[:front], BREAK).replace(BREAK, " ") + text[front:]
        extensions = Extensions(text, self.mdx, notes)
        view = overwrite(text, extensions.view)
        if self.mdx:  # it has neither HTML nor indented code
            view = _INDENT.compiled.sub(r"\1\n", view.replace("<", "x"))
        view = view.replace("?", "\0").encode("ascii", "replace").translate(_AS_ASCII).decode()
        prose = overwrite("".join(self._parts(text, view)), extensions.prose)
        if "<" in prose:
            prose = Tags().mask(prose, True, notes)
        for span in _SPAN.matches(prose):
            notes.enter(span.start(1), span[2])
            notes.leave(span.end(1))
        return with_own_line_ends(_DIALECTS(prose), source)

    def _parts(self, text: str, view: str) -> Iterator[str]:
        """Cut before a block at the margin. The parser sees that block begin, and tells if it was in code after all."""
        # These are only mentioned in a sentence, and must not hide all that follows.
        unclosed = {f"<{name}>" for name in RAW_TAGS.split("|") if f"</{name}" not in view} if "<" in view else set()
        links = _defined_links(view) if len(view) > PART and _DEFINITION.trigger in view else None
        start, size = 0, PART
        while start < len(view):
            cut = _CUT.compiled.search(view, start + size) if start + size < len(view) else None
            end = cut.end() if cut else len(view)
            if end - start > MOST_SIGNS and sum(view.count(sign, start, end) for sign in _SIGNS) > MOST_SIGNS:
                message = f"from here on, a block has more than {MOST_SIGNS:,} lines and signs of markup: split it"
                raise self.error(text, start, message)
            events = pyromark.events_with_range(
                view[start : end + 1], options=_OPTIONS, merge_text=True, broken_link_callback=links
            )
            prose = _prose(text[start:end], events, unclosed)
            if prose is None:
                size = 2 * (end - start)
            else:
                yield prose
                start, size = end, PART

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return backslashed(word, self.special)


class Mdx(Markdown):
    special = Markdown.special + "{}"
    mdx = True


def _defined_links(view: str) -> Callable[[Any], tuple[str, str] | None]:
    """Tells the parser of the links that other parts define."""
    labels = {" ".join(label.lower().split()) for label in _DEFINITION.compiled.findall(view)}
    return lambda link: ("", "") if " ".join(link["reference"].lower().split()) in labels else None


def _prose(text: str, events: Iterator[tuple[Any, Any]], unclosed: set[str]) -> str | None:
    """The text and raw HTML, and marks for the rest. None if a block of code or HTML goes on past the end."""
    broken = hide(text, BREAK)
    marked = broken.replace(BREAK, MARKUP)
    between = broken  # has the marks for what lies between the last piece and the next
    pieces: list[str] = []
    position = 0
    for event, span in events:
        if type(event) is str:
            continue
        if "Text" in event:
            start = span["start"]
            if start >= position:
                pieces.append(between[position:start])
                position, between = span["end"], marked
                pieces.append(text[start:position].replace("<", OPAQUE))
            continue
        ((kind, value),) = event.items()
        if kind == "End":
            if type(value) is not str or value not in _INLINE:
                between = broken
            continue
        mark = None
        if kind == "Start":
            tag = value if type(value) is str else next(iter(value))
            if tag not in _INLINE:
                between = broken
                if tag != "CodeBlock" and tag != "HtmlBlock":
                    continue
                if span["end"] > len(text):
                    return None
                if tag == "HtmlBlock":
                    continue
                mark = BREAK
            elif type(value) is not str and value[tag]["link_type"].startswith(_TEXT_IS_THE_TARGET):
                mark = OPAQUE
            else:
                continue
        elif kind == "Code" or kind == "DisplayMath" or kind == "InlineHtml" and value in unclosed:
            mark = OPAQUE
        elif kind == "FootnoteReference" or kind == "TaskListMarker":
            continue
        start, end = span["start"], span["end"]
        if start < position:
            continue
        piece = text[start:end]
        if mark or kind == "InlineMath" and _is_formula(piece):
            piece = hide(piece, mark or OPAQUE)
        elif kind == "InlineMath":
            piece = piece.replace("<", OPAQUE)
        pieces += between[position:start], piece
        position, between = end, marked
    pieces.append(broken[position:])
    return "".join(pieces)


def _is_formula(text: str) -> bool:
    """Not so the words between two prices, as in `$5 albo 10$`."""
    return not (text[1].isdigit() or text[1] in ",.;)/-") or re.search(r"[\\^_={]", text) is not None
