"""HTML: the text between tags, except in the elements that hold code. Tags end where a browser ends them."""

import re
from html import escape

from spellcorr.correction import Correction
from spellcorr.documents.formats.reader import MORE, Reader, substitute
from spellcorr.documents.prose import CODE_TAGS, TAG_MARKS
from spellcorr.documents.rules import Match, compiled, hide
from spellcorr.text.marks import MARKUP, OPAQUE

RAW_TAGS = "script|style|pre|textarea|svg|math"
_LEGACY_CHARSET = compiled(r"""(?i)<meta[^<>]*?charset=["']?+(?!utf)""")
# The rest of a tag. With no attribute and no `>` it is a stray `<`, as in `x<y`.
_REST = rf"""[^<>=]*+(?:>|{MORE}|(?==)(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?+)*+>?)"""
_MARKUP = compiled(
    rf"""<(?:
        (?P<raw>{RAW_TAGS})(?=[\s>]){_REST}(?<!/>)(?:[^<]++|<(?!/(?P=raw)\b))*+(?:<[^>]*+>?)?
      | (?P<code>{CODE_TAGS})(?=[\s>]){_REST}(?:[^<]++|<(?!/?(?P=code)\b))*+(?:</[^>]*+>?|{MORE})
      | /?(?P<tag>[a-z][\w:.-]*+){_REST}
      | !--(?:-?>|.*?(?:-->|\Z)) | !\[CDATA\[.*?(?:\]\]>|\Z) | \?(?:php|=).*?(?:\?>|\Z)
      | %(?:[^%<]++|%(?!>)|<(?!%))*+(?:%>|{MORE})
      | [!?][^<>]*+(?:>|{MORE}) | /?\x00\Z
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL | re.ASCII,
)


class Html(Reader):
    unit = "tag, comment or code element"
    special = "&<>"
    _ascii = True  # so far
    _legacy = False  # the page declares an encoding other than Unicode

    def scan(self, text: str, last: bool) -> str:
        self._ascii = self._ascii and text.isascii()
        self._legacy = self._ascii and (self._legacy or bool(_LEGACY_CHARSET.search(text)))
        return substitute(_MARKUP, _mask, text, last)

    def verbatim(self, correction: Correction) -> bool:
        return not self._legacy and super().verbatim(correction)

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        """An ASCII page is read without --encoding whatever it declares. Only references are right in it then."""
        word = escape(word, quote=False)
        return word.encode("ascii", "xmlcharrefreplace").decode() if self._legacy else word


def _mask(match: Match) -> str:
    if match["code"]:
        return hide(match[0], OPAQUE)
    return hide(match[0], TAG_MARKS.get((match["tag"] or match["raw"] or "").lower(), MARKUP))
