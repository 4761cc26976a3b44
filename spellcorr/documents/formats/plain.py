"""Plain text, which may be anything. Besides the default rules, it skips the regions that announce themselves.

A line is never held back, so a region must be recognisable from its first line.
"""

import re

from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.prose import ATTRIBUTES
from spellcorr.documents.rules import LINE_END, LINE_START, Match, Pattern, hide
from spellcorr.text.marks import BREAK

_INDENT = r"(?:[ \t>]|[-*+] |\d+[.)] )*"
_MARGIN = 40  # an opener further right than this is in the middle of its line

# A longer row of tildes underlines a heading, unless it names a language.
_FENCE = Pattern("`", rf"(``(?<!```)`++)[^`\r\n]*+{LINE_END}")
_TILDES = Pattern("~", rf"(~~(?<!~~~)~(?:~++(?= ?[a-z{{]))?+)(?: ?[\w{{][^\s~]*+)?[ \t]*+{LINE_END}")
_COMMENT = Pattern("<", r"<!--")
_ELEMENT = Pattern("<", rf"<(?i:(script|style|pre)\b{ATTRIBUTES}>)(?=<code|[ \t]*+{LINE_END})")
_TAG = Pattern("<", rf"<[a-zA-Z][\w:-]*+({ATTRIBUTES}){LINE_END}")
# A tag goes on only over lines that look like attributes.
_END_OF_TAG = rf">|{LINE_START}(?=[\s\S])(?![ \t]*+(?:[\w:@.-]++=|/?>|[a-z-]++[ \t]*+(?:/?>|{LINE_END})))"


class Plain(Reader):
    _closing: str | None = None  # the pattern that ends the region we are in

    def scan(self, text: str, last: bool) -> str:
        if not (self._closing or "`" in text or "<" in text or "~" in text):
            return text
        patterns = [pattern for pattern in (_FENCE, _TILDES, _COMMENT, _ELEMENT, _TAG) if pattern.trigger in text]
        openers = sorted(
            (match for pattern in patterns for match in pattern.compiled.finditer(text)), key=re.Match.start
        )
        position = self._close(text, 0)
        pieces = [hide(text[:position], BREAK)]
        for opener in openers:
            if opener.start() >= position and (closing := _closing(opener)):
                self._closing = closing
                end = self._close(text, opener.end())
                pieces += text[position : opener.start()], hide(text[opener.start() : end], BREAK)
                position = end
        return "".join([*pieces, text[position:]])

    def _close(self, text: str, position: int) -> int:
        """Where the open region ends, or the end of the text if it goes on."""
        if not self._closing:
            return position
        match = re.compile(self._closing).search(text, position)
        if not match:
            return len(text)
        self._closing = None
        return match.end()


def _closing(opener: Match) -> str | None:
    """The pattern that ends the region, or None if the opener is only mentioned in a sentence."""
    before = "\n" + opener.string[max(opener.start() - _MARGIN, 0) : opener.start()]
    first = re.search(rf"[\r\n]{_INDENT}\Z", before) is not None
    if opener.re is _TAG.compiled:
        return _END_OF_TAG if '="' in opener[1] or (first and not opener[1]) else None
    if not first:
        return None
    if opener[0] == "<!--":
        return "-->"
    if opener[0][0] == "<":
        return f"(?i)</{opener[1].lower()}>"
    return rf"{LINE_START}[ \t>]*+{opener[1][0]}{{{len(opener[1])},}}+[ \t]*+{LINE_END}"
