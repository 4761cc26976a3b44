"""Makes the hashed tables of `storage/hashed.py` from arrays, since the keys come by the million."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spellcorr.storage.hashed import hash_of
from spellcorr.training.corpus import Integers

Keys = NDArray[np.uint64]


def as_bytes(values: ArrayLike) -> NDArray[np.uint8]:
    octets: NDArray[np.uint8] = np.clip(np.rint(values), 0, 255).astype(np.uint8)
    return octets


def hashes_of(columns: Sequence[Integers]) -> Keys:
    """`hash_of` for each row of code points."""
    multiplier = np.uint64(hash_of(""))  # which is also where a hash starts
    keys = np.full(len(columns[0]), multiplier)
    for column in columns:
        keys = (keys ^ (column + 1).astype(np.uint64)) * multiplier
        keys ^= keys >> np.uint64(29)
    return keys


def pack_keys(keys: Keys, values: NDArray[np.uint8], load: float) -> tuple[NDArray[np.uint32], Integers]:
    """The table's cells, and each key's slot."""
    size = int(len(keys) / load) + 1
    homes = ((keys & np.uint64(0xFFFFFFFF)) * np.uint64(size) >> np.uint64(32)).astype(np.int64)
    # Of the keys that want a slot the greatest has it, and the others try the next (Amble and Knuth's ordered hashing).
    claims = (keys >> np.uint64(40) | np.uint64(1)).astype(np.int64) << 32 | np.arange(len(keys))
    owners, places = np.zeros(size, np.int64), homes
    while len(claims):
        before = owners[places]
        np.maximum.at(owners, places, claims)
        claims = np.where(owners[places] == claims, before, claims)  # a winner's place in the queue goes to the ousted
        claims, places = claims[claims > 0], (places[claims > 0] + 1) % size
    taken = np.flatnonzero(owners)
    slots = np.empty(len(keys), np.int64)
    slots[owners[taken] & 0xFFFFFFFF] = taken
    cells = np.zeros(size, np.uint32)
    cells[slots] = (keys >> np.uint64(40) | np.uint64(1)) << np.uint64(8) | values
    return cells, slots


def pack_rows(rows: Mapping[int, Sequence[int]]) -> tuple[bytes, bytes, bytes]:
    """A table that gives each key a slot, where each slot's row starts, and the rows."""
    index, slots = pack_keys(np.array(list(rows), np.uint64), np.zeros(len(rows), np.uint8), 0.7)
    listed = list(rows.values())
    lengths = np.zeros(len(index) + 1, np.int64)
    lengths[slots + 1] = [len(row) for row in listed]
    cells = np.array([cell for number in np.argsort(slots) for cell in listed[number]], np.uint32)
    return index.tobytes(), np.cumsum(lengths).astype(np.uint32).tobytes(), cells.tobytes()
