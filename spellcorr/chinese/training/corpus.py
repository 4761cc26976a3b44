"""Reads the corpus as symbols, and sets aside the lines on which the classifiers are to be trained."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from spellcorr.chinese.training.ngrams import symbols_of


class SymbolText(NamedTuple):
    """A corpus file. Each sentence follows its START."""

    symbols: str
    held_out: str = ""  # what neither the general n-grams nor the context network may see


def read_text(lines: Iterable[str], held_out: float) -> SymbolText:
    """A line counts once. Its checksum says where it goes, so a trained network stays good for a later build."""
    parts: tuple[list[str], list[str]] = [], []
    for line in dict.fromkeys(lines):
        parts[zlib.crc32(line.encode()) < held_out * 2**32].append(line)
    return SymbolText(*map(symbols_of, parts))
