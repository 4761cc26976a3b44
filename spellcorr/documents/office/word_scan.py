"""Reads the paragraphs of one part of a .docx. A paragraph holds runs, and a run its properties and its text."""

import re
from collections import defaultdict, deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from spellcorr.documents.office.paragraphs import THING, Paragraph, Stories
from spellcorr.documents.office.part import ATTRIBUTES, INERT, XmlPart, attributes, elements, unescape
from spellcorr.documents.office.styles import CODE, SPACE, Look
from spellcorr.documents.rules import Match
from spellcorr.text.marks import MARKUP

# Elements of a run that are not text: what is shown for each, and how it reads.
_SIGNS = {
    **dict.fromkeys(("w:tab", "w:ptab"), ("\t", SPACE)),
    **dict.fromkeys(("w:br", "w:cr", "wp:inline"), (" ", SPACE)),
    **dict.fromkeys(("w:sym", "w:object", "m:oMath", "w:t"), (THING, CODE)),  # the last, if it holds a comment or CDATA
    **dict.fromkeys(("w:footnoteReference", "w:endnoteReference"), ("*", Look(MARKUP))),
    "w:noBreakHyphen": ("\u2011", CODE),
}
_STORIES = {
    "w:tbl": "table",
    "w:txbxContent": "text box",
    "w:footnote": "footnote",
    "w:endnote": "endnote",
    "w:hdr": "header",
    "w:ftr": "footer",
}
_UNSEEN = ("w:del", "w:moveFrom", "w:rt", "m:oMath")
_GENERATED = ("w:fldSimple", "w:rubyBase", "mc:Fallback")
INSERTIONS = ("w:ins", "w:moveTo")
_WRAPPERS = ("w:hyperlink", "w:sdt", "w:smartTag", "w:customXml", "w:dir", "w:bdo", *INSERTIONS)
_CONTAINERS = frozenset((*_STORIES, *_UNSEEN, *_GENERATED, *_WRAPPERS, "mc:Choice"))
# A content control with one of these shows text that the author did not type there.
_CONTROLLED = frozenset(
    ("showingPlcHdr", "dataBinding", "dropDownList", "comboBox", "date", "citation", "bibliography", "equation")
)


class RunScope(NamedTuple):
    """What the elements around a run say of it. Runs that have one parent share one object."""

    name: str = ""  # of the innermost container
    tag: str = ""  # that opened it
    story: str = ""
    unseen: bool = False
    generated: bool = False
    # Word writes a text box twice: in a `Choice`, and in a `Fallback` for older programs.
    alternative: str = ""


class WordScan:
    """With each piece go the match of its run's opening, and its scope."""

    def __init__(self, part: XmlPart, stories: Stories, look: Callable[[str | None, str | None], Look]) -> None:
        """`look` takes a paragraph's style and a run's properties."""
        self._part, self._stories, self._look = part, stories, look
        self._names = part.names([*_SIGNS, *sorted(_CONTAINERS), "w:fldChar", "w:tc"])
        self._scope = RunScope()
        self._outer_scopes: list[RunScope] = []
        self._outer_stories: list[tuple[Paragraph | None, str | None, Match | None, int]] = []
        self._paragraph: Paragraph | None = None
        self._style: str | None = None  # the paragraph's
        self._runs_on = False  # the next paragraph is the rest of this one
        self._run: Match | None = None
        self._fields = 0  # that have begun and not ended
        self._found: list[tuple[Paragraph, str]] = []  # each with its alternative

    def paragraphs(self) -> list[Paragraph]:
        look = self._look
        for match in _tokens(tuple(self._part.prefixes("w")), tuple(self._names)).finditer(self._part.text):
            run, text = match.group("run", "text")
            if run:
                self._run = match
            if text:
                scope, opening = self._scope, self._run
                if self._paragraph and opening and not scope.unseen:
                    seen = CODE if self._fields or scope.generated else look(self._style, opening["rPr"])
                    self._paragraph.pieces.append((unescape(text), seen, match, (opening, scope)))
            elif match["name"]:
                self._element(self._names[match["name"]], match)
            elif match["p"]:
                self._open_paragraph(match["pPr"] or "")
            elif match["sdtPr"] and self._scope.name == "w:sdt":
                found = dict(elements(match["sdtPr"]))
                if "ontentLocked" in found.get("lock", {}).get("val", "") or not _CONTROLLED.isdisjoint(found):
                    self._scope = self._scope._replace(generated=True)
        return self._without_copies()

    def _open_paragraph(self, properties: str) -> None:
        scope = self._scope = RunScope(*self._scope)
        if self._paragraph is None or not self._runs_on:
            self._paragraph = Paragraph(self._part, scope.story)
            if not scope.unseen:
                self._found.append((self._paragraph, scope.alternative))
        self._style, self._runs_on = _paragraph_properties(properties)

    def _element(self, name: str, match: Match) -> None:
        if match["closes"]:
            self._leave(name)
            return
        if name in _SIGNS and self._paragraph and not self._scope.unseen:
            self._paragraph.pieces.append((*_SIGNS[name], match, None))
        if name == "w:fldChar":
            step = {"begin": 1, "end": -1}.get(attributes(match[0]).get("fldCharType", ""), 0)
            self._fields = max(self._fields + step, 0)
        elif name in _CONTAINERS and not match[0].endswith("/>"):
            self._enter(name, match[0])

    def _enter(self, name: str, tag: str) -> None:
        self._outer_scopes.append(self._scope)
        _, _, story, unseen, generated, alternative = self._scope
        if name.startswith("mc:") and alternative != "mc:Fallback":
            alternative = name
        unseen = unseen or name in _UNSEEN
        if name in _STORIES:
            unseen = unseen or attributes(tag).get("type", "normal") != "normal"  # the line above the notes
            self._outer_stories.append((self._paragraph, self._style, self._run, self._fields))
            self._paragraph = None
            if name != "w:tbl":  # a field may hold a whole table
                self._fields = 0
            if not unseen and alternative != "mc:Fallback":
                story = self._stories.open(_STORIES[name], story)
        self._scope = RunScope(name, tag, story, unseen, generated or name in _GENERATED, alternative)

    def _leave(self, name: str) -> None:
        if name in _CONTAINERS and self._outer_scopes:
            self._scope = self._outer_scopes.pop()
        if name in _STORIES and self._outer_stories:
            self._paragraph, self._style, self._run, fields = self._outer_stories.pop()
            self._fields = self._fields if name == "w:tbl" else fields
        if name in _STORIES or name == "w:tc":
            self._runs_on = False

    def _without_copies(self) -> list[Paragraph]:
        originals: defaultdict[str, deque[Paragraph]] = defaultdict(deque)
        for paragraph, alternative in self._found:
            if alternative == "mc:Choice":
                originals[paragraph.text()].append(paragraph)
            elif alternative and (same := originals[paragraph.text()]):
                same.popleft().copies = (paragraph,)
        return [paragraph for paragraph, alternative in self._found if alternative != "mc:Fallback"]


@lru_cache(maxsize=8)
def _tokens(prefixes: tuple[str, ...], names: tuple[str, ...]) -> re.Pattern[str]:
    """One match for a run with its properties and its first text, since that is most of a document."""
    w = f"(?:{'|'.join(map(re.escape, prefixes))})"
    rest = rf"(?=[\s>]){ATTRIBUTES}(?<!/)>"

    def whole(name: str) -> str:
        """It may hold one of its own name, with the properties as they were before a tracked change."""
        inside = rf"[^<]*+(?:<(?!/?{w}{name}\s*>)[^<]*+)*+"
        return rf"{w}{name}{rest}{inside}(?:<{w}{name}\s*>{inside}</{w}{name}\s*>{inside})?</{w}{name}\s*>"

    return re.compile(
        rf"""<(?:
            (?: (?P<run>{w}r{rest}\s*+(?P<rPr><{whole("rPr")})?\s*+) | (?={w}t[\s>]) )
            (?: (?(run)<) (?P<t>{w}t{rest}) (?P<text>[^<]*+) </{w}t\s*> | (?(run)|(?!)) )
          | (?P<p>{w}p)(?=[\s/>]){ATTRIBUTES}>\s*+(?P<pPr><{whole("pPr")})?
          | (?P<closes>/)?(?P<name>{"|".join(map(re.escape, names))})(?=[\s/>]){ATTRIBUTES}>
          | (?P<sdtPr>{whole("sdtPr")})
          | (?:{INERT})>
        )""",
        re.VERBOSE,
    )


@lru_cache(maxsize=1024)
def _paragraph_properties(xml: str) -> tuple[str | None, bool]:
    """Its style, and whether it runs on: a drop cap is a paragraph of its own, and a paragraph's end can be deleted."""
    style, runs_on = None, False
    for name, values in elements(xml):
        if name == "pPrChange":
            break
        style = values.get("val") if name == "pStyle" else style
        runs_on = runs_on or name in ("del", "moveFrom") or values.get("dropCap", "none") != "none"
    return style, runs_on
