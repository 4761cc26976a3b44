"""Notes which runs of letters the stored words have, so that the search knows where a typed word must be wrong."""

from collections.abc import Sequence

import numpy as np

from spellcorr.candidates.search import RUN, SCATTER

BATCH = 200_000
MOST_BITS, BITS_A_WORD = 22, 16


def runs_table(words: Sequence[str], alphabet: str, plain: str) -> bytes:
    """The table that `Search.last_odd_run` reads."""
    codes = np.full(max(map(ord, alphabet)) + 2, 255, np.uint64)
    codes[[0, *map(ord, alphabet)]] = [0, *(alphabet.index(letter) + 1 for letter in plain)]
    size = 1 << min((BITS_A_WORD * len(words) + 32).bit_length(), MOST_BITS)
    seen = np.zeros(size, bool)
    for start in range(0, len(words), BATCH):
        points = np.frombuffer("\0".join([*words[start : start + BATCH], "\0" * RUN]).encode("utf-32-le"), "<u4")
        letters = codes[np.minimum(points, len(codes) - 1)]
        runs, whole = np.zeros(len(letters) - RUN, np.uint64), np.ones(len(letters) - RUN, bool)
        for offset in range(RUN):
            column = letters[offset : offset + len(runs)]
            runs = runs << np.uint64(8) | column
            whole &= (column != 0) | (offset == RUN - 1)  # only the last may be the word's end
        seen[(runs[whole] * np.uint64(SCATTER) >> np.uint64(40)) % np.uint64(size)] = True
    return np.packbits(seen, bitorder="little").tobytes()
