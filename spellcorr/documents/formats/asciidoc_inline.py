"""The inline markup of AsciiDoc. Any of it may run over the lines of a paragraph."""

from collections.abc import Iterator

from spellcorr.documents.escapes import unescaped
from spellcorr.documents.rules import NEXT_LINE_LF, Match, Pattern, Rule, Rules, around, hide
from spellcorr.text.marks import BREAK, MARKUP, NO_BREAK_SPACE, OPAQUE

_REFERENCES = (
    Pattern("<<", r"<<([^<>,]++)"),
    Pattern("xref:", r"xref:([^\[\]:]++)\["),
    Pattern("link:#", r"link:#([^\[\]#]++)\["),
)


def _without(signs: str, more: str = "") -> str:
    """The pattern of a paragraph's text up to one of these signs."""
    return rf"(?:[^{signs}\n{BREAK}]++|{NEXT_LINE_LF}{'|' * bool(more)}{more})"


_BRACKETS = _without(r"\[\]\\", r"\\\]?|\[" + _without(r"\[\]") + r"*+\]")
_APOSTROPHE = r"`(?<=\w`)(?=\w)"
_TARGET = r"[^\s\[\]<:{]*+(?:[:{][^\s\[\]<:{]*+){0,8}+"
_LINKS = {name: name for name in ("link:", "xref:", "mailto:", "ftp://", "irc://", "file://")}
_LINKS |= {"http": "https?://", "}": r"\{[\w-]++\}"}  # an attribute may hold the address


def _text_or_code(match: Match) -> str:
    """A link or a note: its text is prose, up to any named attribute. Without one it shows its target."""
    start, text = match.start("text") - match.start(), match["text"] or ""
    if "=" in text and "footnote" not in match[0][:start]:
        text = text.partition(",")[0] if "=" not in text.partition(",")[0] else ""
    text = text.removesuffix("^")
    if not text:
        return hide(match[0], OPAQUE)
    mark = BREAK if match[0].startswith("footnote") else MARKUP
    return hide(match[0][:start], mark) + text + hide(match[0][start + len(text) :], mark)


INLINE_ASCIIDOC = Rules(
    # Passthroughs, then curved quotes, which look like code, and code.
    Rule("++", rf"\+\+(?<![\w+]\+\+)\+?{_without('+', '[+](?![+])')}++\+\+\+?", OPAQUE),
    Rule("$$", rf"\$\${_without('$', '[$](?![$])')}++\$\$", OPAQUE),
    Rule("+", rf"\+(?<![\w;:+]\+)(?![\s+]){_without('+')}++(?<!\s)\+(?!\w)", OPAQUE),
    Rule('"`', rf'"`(?P<text>{_without("`")}++)`"', around),
    Rule("'`", rf"'`(?P<text>{_without('`')}++)`'", around),
    Rule("``", rf"``{_without('`', '`(?!`)')}++``", OPAQUE),
    Rule("`", rf"`(?<![\w`]`)(?![\s`]){_without('`', _APOSTROPHE)}++`", OPAQUE),
    # Macros, references, anchors and index terms.
    Rule("footnote", rf"footnote:[\w-]*+\[(?P<text>{_BRACKETS}*+)\]", _text_or_code),
    *(
        Rule(trigger, rf"{start}{_TARGET}\[(?P<text>{_BRACKETS}*+)\]", _text_or_code)
        for trigger, start in _LINKS.items()
    ),
    *(
        Rule(name, rf"{name}(?![\s:])[^\[\]\n:]*+(?::[^\[\]\n:]*+)?+\[{_BRACKETS}*+\]", OPAQUE)
        for name in ("image:", "icon:", "menu:")
    ),
    Rule("[", rf":(?<=[a-z\d]:)(?!\s)[^\s\[\]:]*+\[{_BRACKETS}*+\]", OPAQUE),
    Rule("<<", rf"<<(?=[\w#/.:{{]){_without('<>,')}++(?:,\s*+(?P<text>{_without('<>')}*+))?+>>", _text_or_code),
    Rule("[[", r"\[\[\[?[^\[\]\n]++\]\]\]?", MARKUP),
    Rule("(((", rf"\(\(\({_without('()')}++\)\)\)", MARKUP),
    Rule("{nbsp}", r"\{nbsp\}", lambda match: unescaped(NO_BREAK_SPACE, len(match[0]))),
    # A role, and the emphasis that the default rules do not know.
    Rule("[", rf"\[[\w.#%][^\[\]\n]*+\](?=[#*_^~{OPAQUE}])", MARKUP),
    Rule("##", rf"##(?P<text>{_without('#')}++)##", around),
    Rule("#", rf"#(?<![\w&;:]#)(?!\s)(?P<text>{_without('#')}++)(?<!\s)#(?!\w)", around),
    Rule("__", rf"__(?P<text>{_without('_')}++)__", around),
    Rule("_", rf"_(?<!\w_)(?!\s)(?P<text>{_without('_')}++)(?<!\s)_(?!\w)", around),
)


def asciidoc_references(text: str) -> Iterator[str]:
    """A reference names a title by its wording, or by the id that is made of it."""
    return (match[1].rpartition("#")[2] for pattern in _REFERENCES for match in pattern.matches(text))
