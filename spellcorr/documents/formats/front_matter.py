"""The settings that site generators read from the top of a page: YAML, TOML or JSON, or bare `Key: value` lines."""

from spellcorr.documents.formats.reader import MORE
from spellcorr.documents.notes import Notes
from spellcorr.documents.rules import LINE_END, NEWLINE, Pattern

_LINE = rf"[^\r\n]*+{NEWLINE}"
_UNFINISHED = rf"[^\r\n]*+{MORE}"
# The first line has to look like a setting or a comment, or the dashes are only a rule.
_FENCED = Pattern(
    "",
    rf"\s*+(---|\+\+\+|;;;)(?:yaml|toml|json|js)?[ \t]*+{NEWLINE}(?=\s*+(?:[\w\"' .-]++[:=]|[#\[{{]|\x00\Z))"
    rf"(?:{_LINE})*?(?:(?:\1|\.\.\.)[ \t]*+{LINE_END}|{_UNFINISHED})",
)
_JSON = Pattern("{", rf'\s*+\{{[ \t]*+{NEWLINE}(?=\s*+(?:"|\x00\Z))(?:{_LINE})*?(?:\}}[ \t]*+{LINE_END}|{_UNFINISHED})')
_SETTING = r"[a-zA-Z][\w-]*+(?: [\w-]++)?:(?!\S)[^\r\n]*+"
_BARE = Pattern(":", rf"\s*+{_SETTING}(?:{NEWLINE}(?:{_SETTING}|(?:[ \t]++|- )\S[^\r\n]*+|\x00\Z))*+")
# Without fences only such a key tells settings from a dialogue or a note.
_KEY = Pattern(
    ":",
    r"(?i)(?<![^\r\n])(?:title|date|modified|slug|tags|category|categories|authors?|layout|template|permalink|url"
    r"|save_as|lang|language|summary|description|keywords|draft|css):",
)
_LANGUAGE = Pattern("", r"""(?i)(?<![^\r\n])(?:[ \t]*+"|:)?(?:lang|language|locale)"? *+[:=] *+["']?([\w-]++)""")


def front_matter(text: str, last: bool, notes: Notes) -> int | None:
    """How many characters of a document's beginning are settings. None if more of it is needed to tell."""
    padded = text if last else text + "\x00"
    first = text[:100].lstrip()[:1]
    if not first:
        return 0 if last or len(text) >= 100 else None
    pattern = _JSON if first == "{" else _FENCED if first in "-+;" else _BARE if ":" in text[:100] else None
    match = pattern and pattern.compiled.match(padded)
    if not match:
        return 0
    if match.end() > len(text):
        return None
    if pattern is _BARE and not _KEY.compiled.search(match[0]):
        return 0
    note_language(match[0], notes)
    return match.end()


def note_language(settings: str, notes: Notes) -> None:
    if match := _LANGUAGE.compiled.search(settings):
        notes.declare(0, match[1])
