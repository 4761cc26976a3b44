"""Keeps a heading as it is while a link points to the anchor that is made from its text.

Every tool makes its own slug, but they differ in little besides punctuation, digits, case and what becomes of
diacritics. So a link and a heading are compared by their letters alone. The file that a link names plays no part, since
sites map paths freely and include one file in another. A wrong match only leaves a change unmade.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from html import unescape
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

lazy from unidecode import unidecode

from spellcorr.correction import Correction, splice
from spellcorr.documents.formats.titles import letters_of
from spellcorr.documents.kinds import ANCHORED
from spellcorr.documents.rules import Match, Pattern, with_newlines
lazy from spellcorr.documents.formats.asciidoc_inline import asciidoc_references
lazy from spellcorr.documents.formats.rst_inline import rst_references

REACH = 1 << 11  # no heading or link is longer

# Each pattern has one group: a name, or a heading's text.
_FRAGMENTS = [
    Pattern("#", r"""#(?<![{\[#]#)((?:&#|[^\s#"<>()\[\]{}]|\([^\s()]*\))+)"""),
    Pattern("?id=", r"""\?id=([^\s"'<>()&]+)"""),
]
_MARKDOWN_LINKS = [
    Pattern("[", r"\[([^\[\]]{1,300})\](?!\()"),  # in Pandoc a heading's text is a label
    Pattern("[[", r"\[\[[^\[\]#]*#([^\[\]|]+)"),
    Pattern("](<", r"\]\(<[^<>#]*#([^<>]+)>"),
    Pattern("@ref(", r"@ref\(([^()]+)\)"),
    Pattern("}`", r"\}`(?:[^`<]*<)?(?:[^`:]*:)?([^`<>]+)>?`"),
]
# Anchors that the author has named, which outlast any change.
_LABELS = [
    Pattern("{", r"\{:? ?#([^\s{}]+)"),
    Pattern(")=", r"\(([^\s()]+)\)="),
    Pattern(".. _", r"\.\. _([^:\n]{1,200}):[ \t]*\n"),
    Pattern("[[", r"\n\[\[([^\s\[\],]+)\]\]\n="),
    Pattern("[#", r"\n\[#([^\s\[\],.]+)"),
    Pattern("<a ", r"""<a (?:id|name)=["']([^"']+)"""),
]
_PREFIXES = [Pattern(":idprefix:", r":idprefix: *(\w+)")]
_HEADINGS = [
    Pattern("# ", r"#(?<![^\s#>]#)(?=#* )#* +([^\n]+)"),
    Pattern("#\t", r"#\t([^\n]+)"),
    Pattern("= ", r"\n={1,6} +([^\n]+)"),
    Pattern("</h", r"<h[1-6](?: [^<>]*)?>((?:[^<]|<(?!/?h[1-6]))+)</h"),
]
_UNDERLINE = r"\n[ \t>]*+([!-/:-@\[-`{-~])\1*+[ \t]*+(?=\n)"
# In a heading, what a slug may leave out, or spell in its own way.
_UNSURE = (
    r"\]\([^()]*\)+|\]\[[^\[\]]*\]|(?:\[[\[^]|!\[)[^\[\]]*"  # the targets of links; labels, notes and pictures
    r"|<[^<>]*>|\{[^{}]*\}|\|[^|]+\||\$[^$]+\$|\b\w*:\S+[:\[]|:[\w+-]+:|&"  # tags, variables, formulas, macros, icons
)


class Heading(NamedTuple):
    start: int  # in the document's text
    text: str


class Outline(NamedTuple):
    headings: list[Heading]  # in order
    links: set[str]
    labels: frozenset[str] = frozenset()
    prefixes: frozenset[str] = frozenset()  # of the document's generated anchors


def outline_of(chunks: Iterable[str], format: str) -> Outline:
    """The outline of a document in a text format. Markup is not parsed, so an example of a link counts as one."""
    headings: dict[int, str] = {}
    links: set[str] = set()
    labels: set[str] = set()
    prefixes: set[str] = set()
    for offset, text in _windows(chunks):
        text = _as_lines(text, format)
        links.update(match[1] for match in _matches(_FRAGMENTS, text))
        links.update(_references(text, format))
        if format in ANCHORED:
            labels.update(match[1] for match in _matches(_LABELS, text))
            prefixes.update(match[1] for match in _matches(_PREFIXES, text))
            for start, heading in _headings(text):
                headings[offset + start] = max(heading, headings.get(offset + start, ""), key=len)
    return Outline([Heading(*each) for each in sorted(headings.items())], links, frozenset(labels), frozenset(prefixes))


def _windows(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Stretches of the text that overlap, each with its offset. The text gets a line end before and after it."""
    offset, text = -1, "\n"
    for chunk in chunks:
        if len(text) > 16 * REACH:
            yield offset, text
            offset, text = offset + len(text) - REACH, text[-REACH:]
        text += chunk
    yield offset, text + "\n"


def _as_lines(text: str, format: str) -> str:
    """With LF for every line end, and as long as it was."""
    if format == "ipynb":
        return re.sub(r'\\n(?:",\s*")?|(?<!\\)"', lambda end: "\n".rjust(len(end[0])), text)
    return with_newlines(text).replace("\ufeff", "\n")


def _matches(patterns: list[Pattern], text: str) -> Iterator[Match]:
    for pattern in patterns:
        yield from pattern.matches(text)


def _references(text: str, format: str) -> Iterator[str]:
    """The links that name a heading by its wording."""
    if format == "rst":
        return rst_references(text)
    if format == "asciidoc":
        return asciidoc_references(text)
    return (match[1] for match in _matches(_MARKDOWN_LINKS if format in ("markdown", "mdx", "ipynb") else [], text))


def _headings(text: str) -> Iterator[tuple[int, str]]:
    yield from ((match.start(1), match[1][:REACH]) for match in _matches(_HEADINGS, text))
    for underline in re.finditer(_UNDERLINE, text):
        start = end = underline.start()
        for _ in range(3):  # in Markdown it may have several lines
            last, start = start, text.rfind("\n", max(end - REACH, 0), start)
            if start < 0 or not text[start:last].strip():
                break
            yield start + 1, text[start + 1 : end]


class Links:
    """The links of all the documents of a run, by their letters."""

    def __init__(self) -> None:
        self._names: set[str] = set()

    def take(self, outline: Outline, format: str) -> Anchors | None:
        """Add a document's links. Returns its headings, if it has any."""
        self._names.update(outline.links)
        case_matters = format in ("asciidoc", "ipynb", "odt")
        return Anchors(outline._replace(links=set()), self, case_matters) if outline.headings else None

    def __bool__(self) -> bool:
        return bool(self._names)

    @cached_property
    def _by_letters(self) -> dict[str, set[str]]:
        index = defaultdict(set)
        for name in self._names:
            bare = re.sub(r"^(?:user-content|markdown-header)-|\|outline$", "", _decoded(unquote(name)))
            index[letters_of(bare)].add(name)
        return index

    def reach(self, heading: str, outline: Outline) -> bool:
        """Whether one may point to a heading with this text."""
        for pieces in _spellings(heading):
            if len(pieces) == 1:
                keys: Iterable[str] = (letters_of(prefix) + pieces[0] for prefix in ("", *outline.prefixes))
            else:
                longest = max(pieces, key=len)
                keys = (key for key in self._by_letters if longest in key and all(part in key for part in pieces))
            if any(self._by_letters.get(key, set()) - outline.labels for key in keys):
                return True
        return False


class Anchors:
    """The headings of one document, with the links that may point to them."""

    def __init__(self, outline: Outline, links: Links, case_matters: bool) -> None:
        self._outline, self._links, self._case_matters = outline, links, case_matters
        self._starts = [heading.start for heading in outline.headings]
        self._changes: defaultdict[int, dict[int, Correction]] = defaultdict(dict)  # let through, by heading and place

    def objection(self, start: int, correction: Correction) -> str | None:
        """Why the change would kill a link, if so. Its passage is at `start` in the whole text."""
        position = start + correction.start
        last = bisect_right(self._starts, position)
        for first, text in self._outline.headings[max(last - 3, 0) : last]:
            if position >= first + len(text):
                continue
            if not self._case_matters and correction.original.lower() == correction.replacement.lower():
                return None
            if self._links.reach(text, self._outline):
                return "a link points to the heading"
            change = correction._replace(start=position - first, end=start + correction.end - first, confident=True)
            changes = self._changes[first] | {position: change}
            new = splice(text, sorted(changes.values()))
            if _plain(new) in self._texts and self._links.reach(new, self._outline):
                return "the heading would take over a link to another"
            self._changes[first] = changes
        return None

    @cached_property
    def _texts(self) -> set[str]:
        return {_plain(heading.text) for heading in self._outline.headings}


def _spellings(heading: str) -> set[tuple[str, ...]]:
    """The letters of a heading's slug, as each kind of tool writes them. Between two pieces anything may stand."""
    pieces = re.split(_UNSURE, normalize("NFC", _decoded(heading)))
    spellings = (
        [letters_of(piece) for piece in pieces],
        [letters_of(unidecode(piece)) for piece in pieces],
        [_ascii(letters_of(piece)) for piece in pieces],
        [letters_of(_ascii(piece)) for piece in pieces],
    )
    return {tuple(spelling) for spelling in spellings if any(spelling)}


def _decoded(text: str) -> str:
    return unescape(re.sub(r"\\u([0-9a-fA-F]{4})", r"&#x\1;", text))


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, _decoded(text).lower()))


def _ascii(text: str) -> str:
    return text.encode("ascii", "ignore").decode()
