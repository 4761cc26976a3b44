"""Reads the arguments of a LaTeX command. The text ends in NUL if more of it will come: see `substitute`."""

import re

from spellcorr.documents.formats.latex_names import FONTS
from spellcorr.documents.formats.reader import MORE
from spellcorr.documents.rules import NEWLINE, Match

ALL = -1
_DEPTH = 10
# What TeX passes over before an argument: spaces, one line break, and comments.
SPACE = rf"[ \t]*+(?:(?:%[^\r\n]*+)?+{NEWLINE}[ \t]*+(?:%[^\r\n]*+{NEWLINE}[ \t]*+)*+)?+"


def _group(depth: int) -> str:
    inner = f"|{_group(depth - 1)}" if depth > 1 else ""
    return rf"\{{(?:[^\\{{}}]++|\\[\s\S]{inner})*+(?:\}}|{MORE})"


# A group that stands apart and starts by choosing a font is the text that follows, not an argument.
_ARGUMENT = re.compile(
    rf"<[\w+,.:| -]++>|\#\d|(?:{SPACE}(?!\{{\\(?:{FONTS.replace(' ', '|')})(?![a-zA-Z])))?"
    rf"(?:(?P<group>{_group(_DEPTH)})|(?P<option>\[(?:[^\[\]{{}}]++|{_group(3)})*+(?:\]|{MORE}))|\x00\Z)"
)


def arguments(text: str, position: int, groups: int = ALL, options_after: bool = False) -> list[Match]:
    """The arguments up to the end of so many groups in braces."""
    found: list[Match] = []
    while (groups or (options_after and text[position : position + 1] != "{")) and (
        argument := _ARGUMENT.match(text, position)
    ):
        if argument.lastgroup == "group":
            if not groups:
                break
            groups -= 1
        found.append(argument)
        position = argument.end()
    return found


def contents(found: list[Match], kind: str = "group") -> list[str]:
    """What the groups, or the options, hold."""
    return [argument[kind][1:-1].strip() for argument in found if argument.lastgroup == kind]
