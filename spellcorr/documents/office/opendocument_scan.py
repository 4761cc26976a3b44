"""Reads the paragraphs of one part of an .odt. Text stands directly in a paragraph, or in spans that nest."""

import re
from typing import NamedTuple

from spellcorr.documents.office.archive import damaged
from spellcorr.documents.office.paragraphs import THING, Paragraph, Stories
from spellcorr.documents.office.part import ATTRIBUTES, INERT, XmlPart, attributes, unescape
from spellcorr.documents.office.styles import CODE, SPACE, Look, Properties, Styles, named
from spellcorr.documents.rules import Match
from spellcorr.text.marks import MARKUP

DEEPEST = 1000  # elements within one another

_TOKEN = re.compile(rf"<(?:(/)[^>]*+|{INERT}|([^\s/>]++){ATTRIBUTES})>(?P<text>[^<]*+)")
_PARAGRAPHS = ("text:p", "text:h")
_SPANS = ("text:span", "text:a", "text:meta")
_SIGNS = {
    "text:s": (" ", SPACE),
    "text:tab": ("\t", SPACE),
    "text:line-break": (" ", SPACE),
    "text:note": ("*", Look(MARKUP)),
}
# Each has its own list of tracked changes.
_HOMES = {"office:text": ""} | {
    f"{space}:{kind}{pages}": kind
    for space in ("style", "loext")
    for kind in ("header", "footer")
    for pages in ("", "-left", "-first")
}
_UNSEEN = ("office:annotation", "text:tracked-changes", "text:ruby-text", "text:number", "draw:object")
# Within a paragraph, any element that is not named here is taken for a field.
_NAMES = (
    *(*_PARAGRAPHS, *_SPANS, *_SIGNS, *_HOMES, *_UNSEEN),
    *("table:table", "table:table-cell", "text:section", "text:index-body", "draw:text-box", "draw:frame", "draw:a"),
    *("text:change-start", "text:change-end", "text:reference-mark-start", "text:reference-mark-end"),
    *("field:fieldmark-start", "field:fieldmark-end", "office:forms", "text:changed-region", "text:deletion"),
)
_CITATION = re.compile(r"ZOTERO_|CSL_|JR_cite|JABREF_|Mendeley")  # a reference manager's mark or section
_IN_SHAPE = "LibreOffice cannot track a change in a drawing"
_IN_CHANGE = "LibreOffice cannot track a change within another"


class Home:
    """Where a body or a header lists its tracked changes, or would."""

    def __init__(self, position: int) -> None:
        self.position = position
        self.listing: Match | None = None  # the opening of a list that is there already


class SpanScope(NamedTuple):
    """What the elements around a piece say of it."""

    story: str
    home: Home | None
    properties: Properties
    look: Look | None = None  # None outside a paragraph, where there is no text
    tags: tuple[str, ...] = ()  # that opened the paragraph and the spans
    unseen: bool = False
    generated: bool = False
    untrackable: str = ""


class OpenDocumentScan:
    """With each piece goes its scope."""

    def __init__(self, part: XmlPart, stories: Stories, styles: Styles) -> None:
        self._part, self._stories, self._styles = part, stories, styles
        self._names = part.names(_NAMES)
        self._drawings = (*part.prefixes("draw"), *part.prefixes("dr3d"))
        # For speed, what a paragraph's or a span's tag makes of a scope. The scope is kept, so that its id is too.
        self._within: dict[tuple[int, str], tuple[SpanScope, SpanScope]] = {}
        # The stretches that marks have opened and not yet closed, by their names.
        self._changes: set[str] = set()
        self._fields: list[str] = []
        self._deletions: set[str] = set()  # those of the listed changes that delete
        self._region = ""  # the listed change that is being read

    def paragraphs(self) -> list[Paragraph]:
        found: list[Paragraph] = []
        scope, paragraph = SpanScope("", None, {}), Paragraph(self._part, "")
        outer: list[tuple[SpanScope, Paragraph]] = []
        for match in _TOKEN.finditer(self._part.text):
            closes, written, text = match.groups()
            if closes:
                scope, paragraph = outer.pop()
            elif written:
                tag, name = match.string[match.start() : match.start(3)], self._names.get(written, "")
                if name in _PARAGRAPHS or name in _SPANS:
                    inner = (self._within.get((id(scope), tag)) or self._styled(scope, name, tag))[0]
                else:
                    inner = self._element(scope, name, written, match, paragraph)
                outer.append((scope, paragraph))
                if name in _PARAGRAPHS and not scope.unseen:
                    paragraph = Paragraph(self._part, scope.story)
                    paragraph.is_heading = name == "text:h"
                    found.append(paragraph)
                scope = inner
                if tag[-2] == "/":
                    scope, paragraph = outer.pop()
                elif len(outer) > DEEPEST:
                    raise damaged(f"{self._part.name} nests deeper than the limit of {DEEPEST:,} elements")
            elif scope.look and match[0].startswith("<!["):
                paragraph.pieces.append((THING, CODE, match, scope))
            if text and scope.look:
                if not (self._changes or self._fields):
                    paragraph.pieces.append((unescape(text), scope.look, match, scope))
                elif self._deletions.isdisjoint(self._changes):
                    within = scope._replace(untrackable=_IN_CHANGE)
                    paragraph.pieces.append((unescape(text), CODE if self._fields else scope.look, match, within))
        return found

    def _styled(self, scope: SpanScope, name: str, tag: str) -> tuple[SpanScope, SpanScope]:
        inner = scope
        if not scope.unseen and (name in _PARAGRAPHS or scope.look):
            family, style = "paragraph" if name in _PARAGRAPHS else "text", attributes(tag).get("style-name", "")
            properties = named(style) | self._styles.get((family, style))
            tags: tuple[str, ...] = (tag,)
            if name in _SPANS:
                properties, tags = scope.properties | properties, scope.tags + tags * (name != "text:meta")
            look = CODE if scope.generated else self._styles.look(properties)
            inner = scope._replace(properties=properties, look=look, tags=tags)
        self._within[id(scope), tag] = inner, scope
        return inner, scope

    def _element(self, scope: SpanScope, name: str, written: str, match: Match, paragraph: Paragraph) -> SpanScope:
        """The scope within any other element."""
        if name in _SIGNS and scope.look:
            paragraph.pieces.append((*_SIGNS[name], match, scope))
        is_drawing = written.startswith(self._drawings)
        values = attributes(match.string[match.start() : match.start("text")]) if name or is_drawing else {}
        self._note(scope, name, values, match)
        if scope.unseen or name in _UNSEEN:
            return scope._replace(look=None, unseen=True)
        if name in _HOMES:
            return SpanScope(_HOMES[name] and self._stories.open(_HOMES[name]), Home(match.start("text")), {})
        if name == "text:note":
            return scope._replace(story=self._stories.open(values.get("note-class", "footnote")), look=None)
        if name == "table:table":
            return scope._replace(story=self._stories.open("table", scope.story))
        if is_drawing:
            if scope.look and values.get("anchor-type") == "as-char":
                paragraph.pieces.append((" ", SPACE, match, scope))
            return self._drawing(scope, name, values, match)
        if scope.look or _is_generated(name, values):
            return scope._replace(look=scope.look and CODE, generated=True)
        return scope

    def _drawing(self, scope: SpanScope, name: str, values: dict[str, str], match: Match) -> SpanScope:
        """A frame with a named style is Writer's own. Any other is a shape, whose text has no tracked changes."""
        if name == "draw:a":
            return scope._replace(look=None)
        if name == "draw:frame":
            is_frame = self._styles.get(("graphic", values.get("style-name", ""))).get("is_frame")
            return scope._replace(look=None, untrackable=scope.untrackable or ("" if is_frame else _IN_SHAPE))
        has_text = name == "draw:text-box" or (scope.look is not None and match.string[match.start("text") - 2] != "/")
        return scope._replace(
            story=self._stories.open("text box") if has_text else scope.story,
            look=None,
            untrackable=scope.untrackable if name == "draw:text-box" else _IN_SHAPE,
        )

    def _note(self, scope: SpanScope, name: str, values: dict[str, str], match: Match) -> None:
        """Follow the tracked changes and the fields, whose marks are empty elements."""
        if name == "text:change-start":
            self._changes.add(values.get("change-id", ""))
        elif name == "text:change-end":
            self._changes.discard(values.get("change-id", ""))
        elif name == "text:changed-region":
            self._region = values.get("id", "")
        elif name == "text:deletion":
            self._deletions.add(self._region)
        elif name == "text:tracked-changes" and scope.home:
            scope.home.listing = match
        elif name.endswith("mark-start") and (name[0] == "f" or _CITATION.search(values.get("name", ""))):
            self._fields.append(values.get("name", "") if name[0] == "t" else "")
        elif name.endswith("mark-end") and self._fields[-1:] == [values.get("name", "")]:
            self._fields.pop()


def _is_generated(name: str, values: dict[str, str]) -> bool:
    if name == "table:table-cell":  # its text only shows a value
        return values.get("value-type", "string") != "string" or "string-value" in values
    if name == "text:section":
        return values.get("protected") == "true" or bool(_CITATION.search(values.get("name", "")))
    return name == "text:index-body"
