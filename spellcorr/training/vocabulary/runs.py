"""Notes which letters come before each run of letters in the stored words. The search looks ahead by this."""

from collections.abc import Sequence

import numpy as np

from spellcorr.candidates.search import RUN, SCATTER
from spellcorr.storage.store_writer import buckets_of

BATCH = 200_000
MOST_BITS = 17


def runs_table(words: Sequence[str], alphabet: str, plain: str) -> bytes:
    """The table `runs` that `Search` describes."""
    codes, bits = np.full(max(map(ord, alphabet)) + 2, 255, np.uint64), np.zeros(256, np.uint32)
    codes[[0, *map(ord, alphabet)]] = [0, *(alphabet.index(letter) + 1 for letter in plain)]
    bits[1 : len(alphabet) + 1] = [256 << bucket for bucket in buckets_of(alphabet)]
    table = np.zeros(1 << min((len(words) + 32).bit_length(), MOST_BITS), "<u4")
    for start in range(0, len(words), BATCH):
        text = "".join(word + "\0" * RUN for word in words[start : start + BATCH])
        letters = codes[np.minimum(np.frombuffer(text.encode("utf-32-le"), "<u4"), len(codes) - 1)]
        places = np.flatnonzero(letters)
        runs = np.zeros(len(places), np.uint64)
        for offset in range(RUN):
            runs |= letters[places + 1 + offset] << np.uint64(8 * offset)
        cells = (runs * np.uint64(SCATTER) >> np.uint64(40)) % np.uint64(len(table))
        np.bitwise_or.at(table, cells, bits[letters[places]])
    return table.tobytes()
