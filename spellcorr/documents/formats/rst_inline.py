"""The inline markup of reStructuredText and Sphinx. Any of it may run over the lines of a paragraph."""

import re
from collections.abc import Iterator

from spellcorr.documents.rules import NEXT_LINE_LF, Match, Pattern, Rule, Rules, hide
from spellcorr.text.marks import BREAK, MARKUP, OPAQUE

_ROLE = r":[\w.+-]++(?::[\w.+-]++){0,3}:"
_INTERPRETED = rf"(?P<text>(?:[^`\\\n{BREAK}]++|\\[^\n]?|{NEXT_LINE_LF}|`(?<=\s`)(?=\s))++)`"
# Of these the text is prose. So is the title in `title <target>` of the roles that link.
_STYLES = (":emphasis:", ":strong:", ":dfn:")
_LINKS = (":ref:", ":doc:", ":term:", ":download:", ":numref:", ":any:", ":pep:", ":rfc:")
_PHRASE = Pattern("`_", r"`([^`]++)`_(?!_)")
_LABEL = Pattern("ref:`", r"ref:`(?:[^`<]*+<)?+(?:[^`:]*+:)?+([^`>]++)>?`")
_ALIAS = Pattern("_>", r"<([^<>]++)(?<=_)>")
_UNDERSCORE = Pattern("_", r"_(?<=[^\W_]_)(?!\w)")
_NAME = Pattern("", r"_(?:[^\W_]++[_.:+-]?+)*+")
_LONGEST_NAME = 200


def _interpreted(match: Match) -> str:
    start = match.start("text") - match.start()
    text, role = match["text"], match.groupdict().get("role") or match["suffix"] or ""
    title = text.rpartition("<")[0].rstrip() if text.endswith(">") else ""
    if role.endswith(_STYLES) or (role == "__" and not text.endswith(">")):
        title = text
    elif not role.endswith(("_", *_LINKS)):
        title = ""
    if not title:
        return hide(match[0], OPAQUE)
    return MARKUP * start + title + hide(match[0][start + len(title) :], MARKUP)


INLINE_RST = Rules(
    Rule(
        "``",
        rf"``(?<![\w`]``)(?!\s)(?:[^`\n{BREAK}]++|{NEXT_LINE_LF}|`(?!`)|`++(?<=\s``))*+(`*+)",
        lambda match: hide(match[0], OPAQUE) if match[1] else match[0],
    ),
    Rule(":`", rf"(?P<role>:(?<![\w:]:){_ROLE[1:]})`{_INTERPRETED}(?P<suffix>)", _interpreted),
    Rule("_`", rf"_`(?<!\w_`){_INTERPRETED}", OPAQUE),  # a target
    Rule("`", rf"`(?<![\w`\\]`)(?![\s`]){_INTERPRETED}(?P<suffix>__?|{_ROLE})?", _interpreted),
    Rule("]_", r"\[[\w#*.:+-]++\]_", MARKUP),  # a footnote or a citation
    Rule("|", rf"\|(?<!\w\|)(?![\s|])(?:[^|\n{BREAK}]++|{NEXT_LINE_LF})++(?<!\s)\|_{{0,2}}(?!\w)", OPAQUE),
    Rule("\\ ", r"\\ ", MARKUP),  # it joins markup to the letters beside it
)


def rst_references(text: str) -> Iterator[str]:
    """Everything that looks like one counts, even in code: a false one only makes a correction a suggestion."""
    for pattern in (_PHRASE, _LABEL, _ALIAS):
        yield from (match[1] for match in pattern.matches(text) if not match[1].endswith(">"))
    yield from (text[start:end] for start, end in simple_references(text))


def simple_references(text: str) -> Iterator[tuple[int, int]]:
    """`name_` is found by its end, which is much the faster way."""
    for underscore in _UNDERSCORE.compiled.finditer(text):
        end = underscore.end()
        backwards = _NAME.compiled.match(text[max(end - _LONGEST_NAME, 0) : end][::-1])
        yield end - (backwards.end() if backwards else 0), end


def named_links(text: str) -> Iterator[tuple[int, int, str]]:
    """In `text <address>`_ the text also names a target."""
    for link in _PHRASE.compiled.finditer(text) if ">`_" in text else ():
        if link[1].endswith(">"):
            yield link.start(), link.end(), link[1].rpartition("<")[0]


def plain_title(title: str) -> str:
    return re.sub(rf"(?<![\w:]){_ROLE}(?=`)", "", title) if ":`" in title else title
