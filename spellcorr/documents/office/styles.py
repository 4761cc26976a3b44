"""What a stretch of text's styles and formatting say about whether it is prose."""

import re
from typing import Any, NamedTuple

from spellcorr.text.marks import GAP, OPAQUE

# Any of: code, unproofed, hidden, raised, monospaced and language. Of two that set one, the inner holds.
type Properties = dict[str, Any]

DEEPEST = 50  # styles that are based on one another, perhaps in a circle

_CODE_STYLE = re.compile(
    r"\b(?:code|codeblock|sourcecode|kod|kodu|verbatim|preformatted|listing|teletype|console|terminal"
    r"|source text|user entry|macro|html (?:keyboard|sample|typewriter|variable))\b"
)
_MONOSPACED = re.compile(r"(?i)mono(?!type)|courier|consol|\bcode\b|menlo|monaco|typewriter|fixedsys|^hack$|iosevka")


class Look(NamedTuple):
    mark: str = ""  # what hides it from the corrector; empty for prose
    monospaced: bool = False
    language: str = ""  # only if it is not the document's default


CODE = Look(OPAQUE)
SPACE = Look(GAP)


class Styles:
    """A document's styles. Its default style is left out: a whole document is never code."""

    def __init__(self) -> None:
        self.language = ""  # the default
        self._styles: dict[object, tuple[object, Properties]] = {}

    def define(self, key: object, parent: object, properties: Properties) -> None:
        self._styles[key] = parent, properties

    def get(self, key: object) -> Properties:
        """With those that it inherits."""
        properties: Properties = {}
        for _ in range(DEEPEST):
            if key not in self._styles:
                break
            key, own = self._styles[key]
            properties = own | properties
        return properties

    def look(self, properties: Properties) -> Look:
        no_prose = properties.get("code") or properties.get("unproofed") or properties.get("hidden")
        language = properties.get("language", self.language)
        return Look(
            GAP if properties.get("raised") else OPAQUE if no_prose else "",
            properties.get("monospaced", False),
            "" if language == self.language else language,
        )


def named(style: str) -> Properties:
    """What the name of a style says, as in `Source Code`, `VerbatimChar` or `Source_20_Text`."""
    words = " ".join(re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\WA-Z\d_]*", style)).lower()
    return {"code": True} if _CODE_STYLE.search(words) else {}


def of_font(font: str) -> Properties:
    return {"monospaced": _MONOSPACED.search(font) is not None}


def of_language(tag: str) -> Properties:
    code = tag.lower().partition("-")[0]
    return {"unproofed": True} if code in ("zxx", "none", "x") else {"language": code}
