"""HTML: the text between tags, except in the elements that hold code. Tags end where a browser ends them."""

import re
from html import escape

from spellcorr.text.formats.reader import MORE, Reader, substitute
from spellcorr.text.marks import MARKUP, OPAQUE
from spellcorr.text.prose import CODE_TAGS, TAG_MARKS
from spellcorr.text.rules import Match, compiled, hide

# The rest of a tag. With no attribute and no `>` it is a stray `<`, as in `x<y`.
_REST = rf"""[^<>=]*+(?:>|{MORE}|(?==)(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?+)*+>?)"""
_MARKUP = compiled(
    rf"""<(?:
        (?P<raw>script|style|pre|textarea|svg|math)(?=[\s>]){_REST}(?<!/>)(?:[^<]++|<(?!/(?P=raw)\b))*+(?:<[^>]*+>?)?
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

    def scan(self, text: str, last: bool) -> str:
        return substitute(_MARKUP, _mask, text, last)

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return escape(word, quote=False)


def _mask(match: Match) -> str:
    if match["code"]:
        return hide(match[0], OPAQUE)
    return hide(match[0], TAG_MARKS.get((match["tag"] or match["raw"] or "").lower(), MARKUP))
