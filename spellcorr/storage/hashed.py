"""A table from 64-bit hashes to bytes, with open addressing.

A cell is 24 bits of the hash and the byte; 0 is an empty slot. The keys are not stored, so about one absent key in
two million is taken for a present one.
"""

from array import array
from collections.abc import Mapping, Sequence

from spellcorr.storage.table import REACH, Table

MASK = 0xFFFFFFFFFFFFFFFF
MULTIPLIER = 0x9E3779B97F4A7C15
LOW = 0xFFFFFFFF
LOAD = 0.75
RUN = REACH  # the same as a C variable


def mix(key: int, value: int) -> int:
    """Extend a hash by one more value."""
    key = ((key ^ (value + 1)) * MULTIPLIER) & MASK
    return key ^ (key >> 29)


def hash_of(text: str) -> int:
    key = MULTIPLIER
    for letter in text:
        key = mix(key, ord(letter))
    return key


def home_of(key: int, size: int) -> int:
    """The first slot to try."""
    return ((key & LOW) * size) >> 32


def slot_of(table: Table, key: int) -> int:
    """The slot that holds `key`, or -1."""
    if not table.size:
        return -1
    first, mark, size = home_of(key, table.size), fingerprint(key), table.size
    for _ in range(size // RUN + 2):  # a stretch at a time, since one check vouches for so many cells
        if first >= size or not table.checked[first >> 12]:
            table.need(first)
        end = min(first + RUN, size)
        for slot in range(first, end):
            cell = table.cells[slot]
            if cell >> 8 == mark:
                return slot
            if cell == 0:
                return -1
        first = end if end < size else 0
    return -1


def ordered_slot_of(table: Table, key: int) -> int:
    """The same, but quicker to miss, in a table that was packed greatest fingerprint first (Amble and Knuth, 1974)."""
    home, mark = home_of(key, table.size), fingerprint(key)
    table.need(home)
    for slot in range(home, min(home + RUN, table.size)):
        if table.cells[slot] >> 8 <= mark:
            return slot if table.cells[slot] >> 8 == mark else -1
    return slot_of(table, key)


def value_of(table: Table, key: int) -> int:
    """The byte stored under `key`, or -1."""
    slot = slot_of(table, key)
    return table.cells[slot] & 255 if slot >= 0 else -1


def fingerprint(key: int) -> int:
    return (key >> 40) | 1


def pack_keys(keys: Sequence[int], values: Sequence[int], load: float) -> tuple[bytes, array[int]]:
    """The table of arrays of keys and of bytes, and each key's slot. Keys that come first are found soonest."""
    size = int(len(keys) / load) + 1
    table, slots = array("I", [0]) * size, array("I", [0]) * len(keys)
    cells, found = table, slots  # under the names that get their C types
    for number in range(len(keys)):
        slot = home_of(keys[number], size)
        while cells[slot]:
            slot = (slot + 1) % size
        cells[slot], found[number] = fingerprint(keys[number]) << 8 | values[number], slot
    return table.tobytes(), slots


def pack_hashed(values: Mapping[int, int]) -> bytes:
    return pack_keys(array("Q", values), bytes(values.values()), LOAD)[0]
