"""HTML: the text between tags, except in the elements that hold code. Tags end where a browser ends them."""

import re
from functools import cache
from html import escape

from spellcorr.correction import Correction
from spellcorr.documents.formats.elements import OpenElements
from spellcorr.documents.formats.front_matter import front_matter
from spellcorr.documents.formats.reader import MORE, Reader, substitute
from spellcorr.documents.formats.templates import TEMPLATE
from spellcorr.documents.notes import Notes
from spellcorr.documents.prose import CODE_TAGS, TAG_MARKS
from spellcorr.documents.rules import Match, Pattern, cover, hide
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.text.marks import BREAK, MARKUP, OPAQUE

RAW_TAGS = "script|style|pre|textarea|svg|math|xmp|listing|codeblock"
_LEGACY_CHARSET = Pattern("", r"""(?i)<meta[^<>]*?charset=["']?+(?!utf)""")
# The rest of a tag. With no attribute and no `>` it is a stray `<`, as in `x<y`.
_REST = rf"""(?:>|[^<>={{]*+(?:>|{MORE}|(?==|\{{[%{{])
    (?:[^>={{]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?+|\{{(?:%[^%{{]*+%|\{{[^{{}}]*+\}})?+)*+>?))"""
_TAGS = rf"""<(?:
    (?P<raw>{RAW_TAGS})(?=[\s>]){_REST}(?<!/>)(?:[^<]++|<(?!/(?P=raw)\b))*+(?:<[^>]*+>?)?
  | (?P<code>{CODE_TAGS})(?=[\s>]){_REST}(?:[^<]++|<(?!/?(?P=code)\b))*+(?:</[^>]*+>?|{MORE})
  | /?(?P<tag>[a-z][\w:.-]*+){_REST}
  | (?P<program>\?(?:php|=).*?(?:\?>|\Z) | %(?:[^%<]++|%(?!>)|<(?!%))*+(?:%>|{MORE}))
  | (?P<comment>!--(?:-?>|.*?(?:-->|\Z)) | !\[CDATA\[.*?(?:\]\]>|\Z) | [!?][^<>]*+(?:>|{MORE}) | /?\x00\Z)
)"""


@cache
def _markup(templates: bool) -> re.Pattern[str]:
    """Without templates every match starts with `<`, which is found several times faster."""
    return re.compile(f"{_TAGS}|{TEMPLATE}" if templates else _TAGS, re.VERBOSE | re.IGNORECASE | re.DOTALL | re.ASCII)


class Html(Reader):
    unit = "tag, comment or code element"
    special = "&<>"
    _ascii = True  # so far
    _legacy = False  # the page declares an encoding other than Unicode
    _begun = False  # past the front matter

    def __init__(self, name: str | None = None, syntax: Syntax = BUILT_IN) -> None:
        super().__init__(name, syntax)
        self._tags = Tags()

    def scan(self, text: str, last: bool) -> str:
        self._ascii = self._ascii and text.isascii()
        self._legacy = self._ascii and (self._legacy or bool(_LEGACY_CHARSET.compiled.search(text)))
        front = 0 if self._begun else front_matter(text, last, self.notes)
        if front is None:
            return ""
        self._begun = True
        return self._tags.mask(cover(text, [(0, front)], BREAK), last, self.notes, templates="{" in text)

    def verbatim(self, correction: Correction) -> bool:
        return not self._legacy and super().verbatim(correction)

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        """An ASCII page is read without --encoding whatever it declares. Only references are right in it then."""
        word = escape(word, quote=False)
        return word.encode("ascii", "xmlcharrefreplace").decode() if self._legacy else word


class Tags:
    """Masks the HTML of one document, which may come in parts."""

    def __init__(self) -> None:
        self._elements = OpenElements()

    def mask(self, text: str, last: bool, notes: Notes, templates: bool = False) -> str:
        elements = self._elements

        def mask(match: Match) -> str:
            written, kind = match[0], match.lastgroup
            if kind == "tag":
                name = match["tag"].lower()
                if elements.stack or len(written) > len(name) + 3 or name == "option":
                    elements.meet(name, match, notes)
                return hide(written, TAG_MARKS.get(name, MARKUP))
            if kind == "raw":
                return hide(written, TAG_MARKS.get(match["raw"].lower(), OPAQUE))
            return hide(written, MARKUP if kind == "comment" else OPAQUE)

        prose = substitute(_markup(templates), mask, text, last)
        if last:
            elements.close(0, len(prose), notes)
        return cover(prose, elements.unchecked(len(prose)))
