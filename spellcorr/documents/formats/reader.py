"""What the formats share. A format only says which text is prose (`scan`) and how a word is written (`escape`)."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any

from spellcorr.correction import Correction
from spellcorr.documents.notes import Notes
from spellcorr.documents.places import line_ends
from spellcorr.documents.rules import Match
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import BOM, FILL, MARKUP, OPAQUE

MORE = r"(?<=\x00)\Z"  # in a pattern given to `substitute`: the text ends here, but more of it will come
_SHORT = 1 << 12


class Reader:
    """Reads one document."""

    unit = "construct"  # what has to be seen whole
    limit = 16_000_000  # the most characters that are held while it is unfinished
    special = ""  # the characters that `escape` must see
    hides_code = True  # and not just other text, such as a table's other columns

    def __init__(self, name: str | None = None, syntax: Syntax = BUILT_IN) -> None:
        self.name = name  # of the column or field to correct
        self.syntax = syntax
        self.notes = Notes()
        self._lines = 0  # before the text being scanned

    def __getstate__(self) -> dict[str, Any]:
        """A passage takes its reader to a worker, only to escape words. The notes may be many."""
        return {**self.__dict__, "notes": None}

    def scan(self, text: str, last: bool) -> str:
        """The prose of as much of `text` as can be decided: all of it, if `last`. The rest is offered again."""
        return text

    def escape(self, word: str, source: str, prose: str, start: int) -> str | None:
        """`word` as it is written at `start` in a passage, or None if it cannot be."""
        return word

    def verbatim(self, correction: Correction) -> bool:
        """Whether the correction surely needs no escaping."""
        return not self.special or set(self.special).isdisjoint(
            "".join((correction.replacement, *correction.alternatives))
        )

    def error(self, text: str, position: int, message: str) -> SpellcorrError:
        """An error that names the line of `position` in the text being scanned."""
        return SpellcorrError(f"line {self._lines + line_ends(text[:position]) + 1}: {message}")

    def read(self, blocks: Iterable[tuple[str, bool]]) -> Iterator[tuple[str, str, bool]]:
        """Add to each block its prose, as soon as that is decided."""
        waiting: list[tuple[str, bool]] = []
        prose = undecided = scanned = ""
        retry = 0
        for block in blocks:
            text = block[0].replace(FILL, OPAQUE) if FILL in block[0] else block[0]
            if text[0] == BOM and not (scanned or waiting):
                prose, text, self.notes.offset = MARKUP, text[1:], 1
            waiting.append(block)
            undecided += text
            if len(undecided) < retry:
                continue
            if scanned:
                self._lines += line_ends(scanned)
            scanned = self.scan(undecided, False)
            self.notes.offset += len(scanned)
            if len(scanned) == len(block[0]) == len(undecided) and not prose:  # the usual case, made quick
                undecided, retry = "", 0
                waiting.clear()
                yield block[0], scanned, block[1]
                continue
            undecided = undecided[len(scanned) :]
            if len(undecided) > self.limit:
                message = f"this {self.unit} is longer than the limit of {self.limit:,} characters: split it"
                raise self.error(scanned, len(scanned), message)
            # Scanning a long construct again only when it has doubled keeps the time linear.
            retry = min(2 * len(undecided), self.limit + 1) if len(undecided) > _SHORT else 0
            prose = yield from _release(waiting, prose + scanned)
        if waiting:
            self._lines += line_ends(scanned)
            yield from _release(waiting, prose + self.scan(undecided, True))
        self.finish()

    def finish(self) -> None:
        """Called after the whole document."""


def _release(waiting: list[tuple[str, bool]], prose: str) -> Generator[tuple[str, str, bool], None, str]:
    """Yield and remove the waiting blocks that `prose` covers. Return what is left of it."""
    start = count = 0
    for source, torn in waiting:
        if start + len(source) > len(prose):
            break
        yield source, prose[start : start + len(source)], torn
        start += len(source)
        count += 1
    del waiting[:count]
    return prose[start:]


def substitute(pattern: re.Pattern[str], mask: Callable[[Match], str], text: str, last: bool) -> str:
    """Mask the matches. Unless `last`, stop before one that runs to the end of the text, as it may be unfinished.

    A mask that is longer than its match covers the text after it too.
    """
    padded = text + ("\n" if last else "\x00")
    pieces: list[str] = []
    position, stop = 0, len(text)
    while match := pattern.search(padded, position):
        start, end = match.span()
        if last or end <= stop:
            masked = mask(match)
            end = start + len(masked)
        if end > stop and not last:
            stop = min(start, stop)
            break
        pieces += text[position:start], masked
        position = end
    pieces.append(text[position:stop])
    return "".join(pieces)[:stop]


def whole_lines(text: str, last: bool) -> str:
    """`text` without an unfinished line at its end."""
    return text if last else text[: max(text.rfind("\n"), text.rfind("\r")) + 1]


def listing(names: Iterable[str]) -> str:
    """Names from the user's file, fit for a one-line message."""
    shown = [repr(name[:60]) for name in dict.fromkeys(names)]
    return ", ".join(shown[:50]) + (f" and {len(shown) - 50} more" if len(shown) > 50 else "")
