"""Reads the user's corpus as runs of lower-case words, for the vectors and the ELMo."""

import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from sys import intern

from spellcorr.errors import SpellcorrError
from spellcorr.progress import progress
from spellcorr.text.scanner import tokens_in
from spellcorr.training.corpus import read_lines

FEWEST = 20  # different words


class Sentences:
    """`lines` has the words of each line, and `checksum` tells one corpus from another."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.lines: list[list[str]] = []
        self.checksum = 0
        for path in progress(paths, desc="corpus", unit="file"):
            self.read(path)
        self.counts = Counter(chain.from_iterable(self.lines))
        if len(self.counts) < FEWEST:
            raise SpellcorrError(f"the corpus has {len(self.counts)} different words; at least {FEWEST} are needed")

    def read(self, path: Path) -> None:
        for line in read_lines(path):
            if words := [intern(token.form.lower()) for token in tokens_in(line) if token.is_word]:
                self.lines.append(words)
                self.checksum = zlib.crc32(" ".join([*words, "\n"]).encode(), self.checksum)
