"""Reads a document of any format as passages: its source, and beside it the prose that the corrector sees."""

from collections.abc import Iterable, Iterator

from spellcorr.correction import Correction
from spellcorr.text.blocks import blocks
from spellcorr.text.prose import INLINE


class Passage:
    """A run of the input. `prose` is as long as `source`, with marks over whatever is not prose."""

    def __init__(self, source: str, prose: str) -> None:
        self.source = source
        self.prose = prose

    def spell(self, correction: Correction) -> Correction:
        """Turn a correction of the prose into one of the source."""
        return correction._replace(original=self.source[correction.start : correction.end])


def passages(
    chunks: Iterable[str], format: str = "text", *, column: str | None = None, field: str | None = None
) -> Iterator[Passage]:
    """Read chunks that were cut anywhere. The passages' sources, concatenated, are the input."""
    for block in blocks(chunks):
        yield Passage(block, INLINE(block))
