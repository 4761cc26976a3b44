"""gettext catalogues: the translations alone. Not the header, the originals, comments or obsolete entries."""

import re
from collections.abc import Iterator
from functools import lru_cache

from spellcorr.documents.formats.reader import Reader, whole_lines
from spellcorr.documents.prose import INLINE
from spellcorr.documents.rules import Match, Pattern, Rule, Rules, cover, hide, keep, overwrite
from spellcorr.text.marks import BREAK, GAP, MARKUP, OPAQUE

_CONTENT = r'[^"\\\r\n]*+(?:\\[^\r\n][^"\\\r\n]*+)*+'
_SEAM = r'"\s*+"'  # between the strings of one message
# The originals that are named here stand for the header, and for lists of people.
_TRANSLATION = re.compile(
    r'msg(?<!\Smsg)(?:id\s*+(?P<special>""|"translator[-_]credits"|"Your names")\s*+msg)?+str(?:\[\d++\])?+\s*+'
    rf'(?:(?:""\s*+(?="))*+"(?P<text>{_CONTENT}(?P<more>{_SEAM}{_CONTENT})*+)")?'
)
_ESCAPE = re.compile(rf"(\\(?:[nt]{_SEAM}|[0-7]{{1,3}}|x[0-9a-fA-F]++|[^\r\n])|{_SEAM} ?)")
_NEXT_ENTRY = re.compile(r"\s++(?=#|msg[ic])")
_MARKUP = re.compile(r"[`<{\[$*/]")
_LANGUAGE = Pattern("", r"(?<![a-mo-z-])Language: *+([\w@.-]++)")
_IGNORED = Pattern(
    "spellcorr:",
    r"""spellcorr: ?ignore\b[^\r\n]*+(?:\s++(?!msgstr)[#m"][^\r\n]*+)*+(?:\s++(?:msgstr|")[^\r\n]*+)*+""",
)
# C's and its kin's, with Python's names, Qt's numbers and the macros of <inttypes.h>.
_PLACEHOLDERS = Rules(
    Rule("%", r"%(?:%|(?:\([\w.]++\)|\d++\$)?+[-+#']*+[\d*.$]*+(?:<\w++>|[hlLqjzt]{0,2}[a-zA-Z])|L?\d++)", OPAQUE)
)
_MARGIN = 40  # a keyword is not indented further


class Catalogue(Reader):
    """A word with an accelerator, as `_Plik` or `Za&pisz`, is left alone like any other that holds such a sign."""

    unit = "entry"
    special = '\\"%{}&_<>$~'

    def scan(self, text: str, last: bool) -> str:
        text = text if last else text[: _last_entry(whole_lines(text, last))]
        wrapped: list[tuple[int, int]] = []
        prose = _unescaped(keep(text, self._translations(text, wrapped)))
        prose = overwrite(prose, ((start, _as_one_line(text[start:end])) for start, end in wrapped))
        if _IGNORED.trigger in text:  # in a comment, for its whole entry
            prose = cover(prose, (entry.span() for entry in _IGNORED.compiled.finditer(text)), BREAK)
        return _PLACEHOLDERS(prose)

    def _translations(self, text: str, wrapped: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """`wrapped` gets those in which markup may run from one string into the next."""
        for match in _TRANSLATION.finditer(text):
            start = match.start()
            if text[start - 1] != "\n" and not _opens_line(text, start):
                continue
            span = match.span("text")
            if span[0] < 0:
                raise self.error(text, start, "this msgstr has no string in quotes, so it is not a gettext catalogue")
            if match["special"]:
                self._read_header(match)
                continue
            if match["more"] and _MARKUP.search(text, *span):
                wrapped.append(span)
            yield span

    def _read_header(self, match: Match) -> None:
        """Its language is no template's: a translator's tools need it to be right."""
        if self.notes.default is None and (language := _LANGUAGE.compiled.search(match["text"])):
            self.notes.declare(match.end(), language[1])
            self.notes.enter(match.end(), language[1])

    def escape(self, word: str, source: str, prose: str, start: int) -> str | None:
        """The other signs would make a placeholder, an accelerator or a tag."""
        return word.replace("\\", "\\\\").replace('"', '\\"') if set(word).isdisjoint(self.special[2:]) else None


def _opens_line(text: str, position: int) -> bool:
    before = text[max(position - _MARGIN, 0) : position].rstrip(" \t")
    return before[-1] in "\r\n" if before else position < _MARGIN


def _last_entry(text: str) -> int:
    """Where the last entry begins, which may be unfinished: after the last translation that something follows."""
    position = len(text)
    while (position := text.rfind("msgstr", 0, position)) >= 0:
        match = _TRANSLATION.match(text, position)
        if match and _opens_line(text, position) and (after := _NEXT_ENTRY.match(text, match.end())):
            return after.end()
    return 0


def _unescaped(text: str) -> str:
    parts = _ESCAPE.split(text.replace(' "\n"', f" {MARKUP}\n{MARKUP}"))  # the usual seam, made quick
    for number in range(1, len(parts), 2):
        parts[number] = _escape_read(parts[number], parts[number - 1].endswith(" "))
    return "".join(parts)


@lru_cache(maxsize=1024)
def _escape_read(escape: str, after_space: bool) -> str:
    if escape[-1] == " " and escape[0] == '"':
        return hide(escape[:-1], MARKUP) + " "
    if escape[0] == '"':  # a seam with no space beside it may cut a word
        return hide(escape, MARKUP if after_space else OPAQUE)
    if escape[1] in "abfnrtv":
        return hide(escape, GAP)
    return {'"': MARKUP + '"', "\\": escape}.get(escape[1], OPAQUE * len(escape))


def _as_one_line(message: str) -> str:
    """Apply the default rules across the seams."""
    prose = _unescaped(message)
    masked = INLINE(prose.replace("\r", MARKUP).replace("\n", MARKUP))
    return overwrite(masked, ((end.start(), end[0]) for end in re.finditer(r"[\r\n]++", prose)))
