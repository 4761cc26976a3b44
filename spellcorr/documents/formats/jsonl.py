"""JSON Lines: the strings in one field. A name with dots reaches into objects, and arrays are looked through."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from spellcorr.correction import Correction
from spellcorr.documents.escapes import unescaped
from spellcorr.documents.formats.reader import Reader, listing, whole_lines
from spellcorr.documents.rules import LINE_END, Match, keep, line_end, line_start
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import GAP, MARKUP

_CONTENT = r'[^"\\\r\n]*+(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\r\n]*+)*+'
_TOKEN = re.compile(rf'"({_CONTENT})"(\s*+:\s*+)?|[{{}}]')
_ESCAPE = re.compile(r"(\\(?:u001[bB]\[[\d;]*+m|u[0-9a-fA-F]{4}|.))")
_ESCAPED_LETTER = re.compile(r"\\u(?!00[0-7])")
_PATIENCE = 1 << 20  # this much is held back until the field is seen, so that a wrong name gives no output
_MOST_NAMES = 1000


def _nested(depth: int) -> str:
    inner = f"|{_nested(depth - 1)}" if depth > 1 else ""
    return rf'[\[{{](?:[^"\[\]{{}}\r\n]++|"{_CONTENT}"{inner})*+[\]}}]'


def _record(keys: list[str]) -> str:
    """The pattern of an object that has a string under these keys. Group 1 is that string."""
    if not keys:
        return f'"({_CONTENT})"'
    key = "|".join(re.escape(json.dumps(keys[0], ensure_ascii=escaped)) for escaped in (False, True))
    other = rf'"{_CONTENT}" *+: *+(?:"{_CONTENT}"|-?\d[\d.eE+-]*+|true|false|null|{_nested(3)}) *+'
    return rf"\{{ *+(?:(?!{key}){other}, *+)*+(?:{key}) *+: *+{_record(keys[1:])} *+(?:, *+{other})*+\}}"


@lru_cache(maxsize=1024)
def _unescape(escape: str) -> str:
    if len(escape) > 6:  # a terminal colour
        return MARKUP * len(escape)
    if len(escape) > 2:
        return unescaped(chr(int(escape[2:], 16)), len(escape))
    return {'"': unescaped('"', 2), "/": "//", "\\": escape}.get(escape[1], GAP * 2)


class JsonLines(Reader):
    hides_code = False
    unit = "record"

    def __init__(self, name: str | None = None, syntax: Syntax = BUILT_IN) -> None:
        super().__init__(name, syntax)
        self._found = False
        self._names: dict[str, None] = {}  # of the text fields seen so far; any record adds the empty name
        # The usual record is read in one step. Any other line is left to `_strings`.
        self._line = re.compile(rf"{_record(str(name).split('.', 2))}{LINE_END}|\S[^\r\n]*+")

    def scan(self, text: str, last: bool) -> str:
        text = whole_lines(text, last)
        spans: list[tuple[int, int]] = []
        for line in self._line.finditer(text):
            if line.lastindex and self.name is not None:
                spans.append(line.span(1))
            else:
                spans += self._strings(line)
        self._found |= bool(spans)
        if self._names and (last or self.name is None):
            self.finish()
        if not (self._found or last) and len(text) < _PATIENCE:
            return ""
        pieces = _ESCAPE.split(keep(text, spans))
        pieces[1::2] = map(_unescape, pieces[1::2])
        return "".join(pieces)

    def _strings(self, line: Match) -> Iterator[tuple[int, int]]:
        text = line.string
        try:
            json.loads(line[0], strict=False, parse_int=len)
        except (ValueError, RecursionError) as error:
            message = f"not JSON ({json_fault(error)}): JSON Lines has one record a line"
            raise self.error(text, line.start(), message) from None
        path = ""
        parents: list[str] = []
        for token in _TOKEN.finditer(text, *line.span()):
            if token[2]:
                key = json.loads(f'"{token[1]}"', strict=False) if "\\" in token[1] else token[1]
                path = f"{parents[-1]}.{key}" if parents[-1] else key
                self._found |= path == self.name and text.startswith(("null", "[]"), token.end())
            elif token[0] == "{":
                parents.append(path)
            elif token[0] == "}":
                path = parents.pop()
            elif path == self.name:
                yield token.span(1)
            elif not self._found and len(self._names) < _MOST_NAMES:
                self._names[path] = None
        self._names.setdefault("")

    def finish(self) -> None:
        if self._names and not self._found:
            names = listing(filter(None, self._names))
            problem = "name the field to correct with --field"
            if self.name is not None:
                problem = f"there is no text field {self.name!r}"
            raise SpellcorrError(
                f"{problem}; the text fields are {names}" if names else f"{problem}; no field holds text"
            )

    def verbatim(self, correction: Correction) -> bool:
        return False

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return json_text(word, source, start)


def json_fault(error: ValueError | RecursionError) -> str:
    """Why the decoder failed, without the place."""
    return getattr(error, "msg", "nested too deeply").removesuffix(" at").lower()


def json_text(word: str, source: str, start: int) -> str:
    """`word` within a string at `start`. A line that escapes all its letters gets escapes."""
    line = source[line_start(source, start) : line_end(source, start)]
    return json.dumps(word, ensure_ascii=line.isascii() and bool(_ESCAPED_LETTER.search(line)))[1:-1]
