"""Subtitles: the text of each cue. Tags and overrides within it are left to the default rules."""

from collections.abc import Iterator

from spellcorr.documents.formats.reader import Reader, whole_lines
from spellcorr.documents.rules import LINE_START, NEWLINE, Rule, Rules, compiled, keep
from spellcorr.text.marks import BREAK, GAP, MARKUP, OPAQUE

_TIMING = r"-->[ \t]*+\d+:\d[^\r\n]*+"
_SRT = Rules(Rule("-->", _TIMING, BREAK))
_ASS = Rules(
    Rule("\\p", r"\{(?=[^{}\r\n]*?\\p[1-9])[^{}\r\n]*+\}[^{\r\n]*+", OPAQUE),  # a drawing
    Rule("{", r"\{[^{}\r\n]*+\}", MARKUP),
    Rule("\\", r"\\[Nnh]", GAP),
)


class Srt(Reader):
    def scan(self, text: str, last: bool) -> str:
        return _SRT(text)


class Vtt(Reader):
    """Only the lines from a timing to a blank line are prose: not the header, notes, styles or a cue's name."""

    unit = "line"
    _LINES = rf"(?:[ \t]*+\S(?:[^\r\n-]++|-(?!->))*+(?:{NEWLINE}|\Z))*+"
    _CUE = compiled(rf"{_TIMING}{NEWLINE}?({_LINES})")
    _CONTINUATION = compiled(f"({_LINES})")
    _in_cue = False

    def scan(self, text: str, last: bool) -> str:
        text = whole_lines(text, last)
        first = self._CONTINUATION.match(text) if self._in_cue else None
        spans = [first.span()] if first else []
        spans += [cue.span(1) for cue in self._CUE.finditer(text, first.end() if first else 0)]
        self._in_cue = bool(spans) and spans[-1][1] == len(text)
        return keep(text, spans)


class Ass(Reader):
    """Only the last field of a `Dialogue` line is prose."""

    unit = "line"
    _LINE = compiled(rf"{LINE_START}[ \t]*+(?i:(dialogue)|format):([^\r\n]*+)")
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
