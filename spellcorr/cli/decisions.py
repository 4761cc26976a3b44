"""`--feedback`: writes the lines that the user has reviewed as `wrong<TAB>right`, for `spellcorr-model learn`."""

import os
import re
from collections.abc import Iterator

from spellcorr.correction import Correction, splice
from spellcorr.documents.document import Passage
from spellcorr.storage.atomic import append_lines
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, OPAQUE
lazy from spellcorr.personal.pairs import read_pairs

LINE = re.compile(f"[^\r\n{BREAK}]+")
CODE = re.compile(f"{OPAQUE}+")
PLAIN = str.maketrans({FILL: None, MARKUP: None, GAP: " "})


class Decisions(Passage):
    """A passage that remembers how its candidates read without the format's escapes, and what the user chose."""

    def __init__(self, passage: Passage) -> None:
        super().__init__(passage.source, passage.prose, languages=passage.languages)
        self._passage = passage
        self._unescaped: dict[str, str] = {}
        self._decided: list[Correction] = []
        self._skipped: list[Correction] = []

    def spell(self, correction: Correction) -> Correction:
        for word in (correction.replacement, *correction.alternatives):
            self._unescaped[self._passage.spell(correction._replace(replacement=word)).replacement] = word
        spelt = self._passage.spell(correction)
        # What would break the document's structure is not offered.
        fitting = [word for word in (spelt.replacement, *spelt.alternatives) if self._passage.fits(spelt, word)]
        return spelt._replace(replacement=fitting[0] if fitting else spelt.original, alternatives=tuple(fitting[1:]))

    def meant(self, spelt: str) -> str:
        """A candidate as it reads."""
        return self._unescaped.get(spelt, spelt)

    def accept(self, correction: Correction, replacement: str) -> None:
        """The user has put `replacement` there, or said that the word is right."""
        read = self.prose[correction.start : correction.end]
        meant = read if replacement == correction.original else self.meant(replacement)
        self._decided.append(correction._replace(replacement=meant, confident=True))

    def skip(self, correction: Correction) -> None:
        """That says nothing of the word. Left in its line it would count as right, so it is hidden as code is."""
        self._skipped.append(correction._replace(replacement=OPAQUE * len(correction.original), confident=True))

    def rows(self, until: int) -> Iterator[str]:
        """The lines with a decision in them. What follows `until` was not reviewed."""
        for line in LINE.finditer(splice(self.prose, self._skipped), 0, until):
            start, end = line.span()
            inside = [
                c._replace(start=c.start - start, end=c.end - start) for c in self._decided if start <= c.start < end
            ]
            if inside:
                yield f"{readable(line[0])}\t{readable(splice(line[0], inside))}\n"


def readable(prose: str) -> str:
    return " ".join(CODE.sub("#", prose).translate(PLAIN).split())


def prepare(path: str) -> None:
    """Fail now, and not after the user's work, if the file cannot be written or holds something else."""
    append(path, "")
    if os.path.getsize(path):
        read_pairs(path, to_append=True)


def append(path: str, rows: str) -> None:
    append_lines(path, rows.encode(errors="replace"))
