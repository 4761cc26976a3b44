"""Regroups chunks that were cut anywhere into blocks of whole lines, of bounded size."""

from collections.abc import Iterable, Iterator

from spellcorr.text.marks import BREAK, GAP
from spellcorr.text.prose import INLINE

SIZE = 1 << 16
REACH = 1 << 12  # markup up to this long is never cut in two


def blocks(chunks: Iterable[str]) -> Iterator[str]:
    """Yield each line as soon as it is complete. A line of more than SIZE characters comes in pieces."""
    rest = ""
    for chunk in chunks:
        text = rest + chunk
        start = 0
        while end := _end(text, start):
            yield text[start:end]
            start = end
        rest = text[start:]
    if rest:
        yield rest


def _end(text: str, start: int) -> int:
    """Where the block that begins at `start` ends, or 0 if that takes more input."""
    stop = start + SIZE
    end = text.rfind("\n", start, stop) + 1
    # A carriage return at the very end may be half of a CRLF.
    end = end or text.rfind("\r", start, min(stop, len(text)) - 1) + 1
    if end or len(text) <= stop:
        return end
    prose = INLINE(text[start:stop])
    cut = max(prose.rfind(space, SIZE // 2, SIZE - REACH) for space in (" ", "\t", BREAK, GAP)) + 1
    return start + (cut or SIZE - REACH)
