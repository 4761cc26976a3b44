"""Subtitles: the text of each cue. Tags and overrides within it are left to the default rules."""

import re
from collections.abc import Iterator
from html import escape

from spellcorr.documents.formats.reader import Reader, whole_lines
from spellcorr.documents.rules import LINE_START, NEWLINE, Pattern, Rule, Rules, keep
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, NO_BREAK_SPACE, OPAQUE

_TIMING = r"-->[ \t]*+\d+:\d[^\r\n]*+"
_SRT = Rules(Rule("-->", _TIMING, BREAK))
_ASS = Rules(
    Rule("\\p", r"\{(?=[^{}\r\n]*?\\p[1-9])[^{}\r\n]*+\}[^{\r\n]*+", OPAQUE),  # a drawing
    Rule("{", r"\{[^{}\r\n]*+\}", MARKUP),
    Rule("\\", r"\\[Nn]", GAP),
    Rule("\\h", r"\\h", lambda match: NO_BREAK_SPACE + FILL),
)
# In WebVTT a tag holds anything: a speaker's name, classes or a time.
_VTT = Rules(
    Rule("<rt", r"<rt\b[^<>\r\n]*+>", GAP),
    Rule("<", rf"<[/\w][^<>\r\n{BREAK}]*+>", MARKUP),
)
_VTT_LANGUAGE = Pattern("<lang", r"<lang(?:\.[^\s<>]*+)?+[ \t]++([^<>\r\n]*+)>|</lang>")
_VTT_HEADER = Pattern("Language:", r"Language:(?<![^\r\n]Language:)([^\r\n]*+)")


class Srt(Reader):
    def scan(self, text: str, last: bool) -> str:
        return _SRT(text)


class Vtt(Reader):
    """Only the lines from a timing to a blank line are prose: not the header, notes, styles or a cue's name."""

    unit = "line"
    special = "&<>"
    _LINES = rf"(?:[ \t]*+\S(?:[^\r\n-]++|-(?!->))*+(?:{NEWLINE}|\Z))*+"
    _CUE = re.compile(rf"{_TIMING}{NEWLINE}?({_LINES})")
    _CONTINUATION = re.compile(f"({_LINES})")
    _in_cue = False
    _in_header = True
    _languages = 0  # that are open in this cue

    def scan(self, text: str, last: bool) -> str:
        text = whole_lines(text, last)
        first = self._CONTINUATION.match(text) if self._in_cue else None
        spans = [first.span()] if first else []
        spans += [cue.span(1) for cue in self._CUE.finditer(text, first.end() if first else 0)]
        self._in_cue = bool(spans) and spans[-1][1] == len(text)
        if self._in_header and (header := _VTT_HEADER.compiled.search(text, 0, spans[0][0] if spans else len(text))):
            self.notes.declare(header.start(), header[1])
        self._in_header = self._in_header and not spans
        prose = keep(text, spans)
        if self._languages or _VTT_LANGUAGE.trigger in prose:
            self._note_languages(prose, spans)
        return _VTT(prose)

    def _note_languages(self, prose: str, cues: list[tuple[int, int]]) -> None:
        """A cue's end closes its tags."""
        for start, end in cues:
            for tag in _VTT_LANGUAGE.compiled.finditer(prose, start, end):
                if tag[1] is not None:
                    self.notes.enter(tag.end(), tag[1])
                    self._languages += 1
                elif self._languages:
                    self.notes.leave(tag.start())
                    self._languages -= 1
            while self._languages and end < len(prose):
                self.notes.leave(end)
                self._languages -= 1

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return escape(word, quote=False)


class Ass(Reader):
    """Only the last field of a `Dialogue` line is prose."""

    unit = "line"
    _LINE = re.compile(rf"{LINE_START}[ \t]*+(?i:(dialogue)|format):([^\r\n]*+)")
    _settings = 9  # the fields before the text

    def scan(self, text: str, last: bool) -> str:
        text = whole_lines(text, last)
        return _ASS(keep(text, self._dialogue(text)))

    def _dialogue(self, text: str) -> Iterator[tuple[int, int]]:
        for line in self._LINE.finditer(text):
            if line[1]:
                fields = line[2].split(",", self._settings)
                if len(fields) > self._settings:
                    yield line.end() - len(fields[-1]), line.end()
            elif line[2].rstrip().lower().endswith("text"):
                self._settings = line[2].count(",")
