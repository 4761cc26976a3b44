"""Regroups chunks that were cut anywhere into blocks of whole lines, of bounded size."""

from collections.abc import Iterable, Iterator

from spellcorr.documents.prose import INLINE

SIZE = 1 << 16
REACH = 1 << 12  # markup up to this long is not cut in two


def blocks(chunks: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Yield each line as soon as it is complete, and a line longer than SIZE in pieces.

    With each block comes whether it is torn: cut where the line had no space.
    """
    rest = ""
    for chunk in chunks:
        text = rest + chunk
        start = 0
        while start < len(text):
            stop = start + SIZE
            # A carriage return at the very end may be half of a CRLF.
            end = text.rfind("\n", start, stop) + 1 or text.rfind("\r", start, min(stop, len(text)) - 1) + 1
            if not end:
                if len(text) <= stop:
                    break
                end = start + _cut(text[start:stop])
            yield text[start:end], text[end - 1] not in "\n\r \t"
            start = end
        rest = text[start:]
    if rest:
        yield rest, False


def _cut(line: str) -> int:
    """Where to cut the beginning of a long line: outside markup, and after a space if there is one."""
    prose = INLINE(line)
    first, last = SIZE // 2, SIZE - REACH
    after_space = max(prose.rfind(" ", first, last), prose.rfind("\t", first, last)) + 1
    if after_space:
        return after_space
    return next((cut for cut in range(last, last - REACH, -1) if prose[cut - 1] == line[cut - 1]), last)
