"""A table from 64-bit hashes to bytes, with open addressing.

A cell is 24 bits of the hash and the byte; 0 is an empty slot. The keys are not stored, so about one absent key in
two million is taken for a present one.
"""

from array import array
from collections.abc import Mapping

from spellcorr.storage.table import Table

MASK = 0xFFFFFFFFFFFFFFFF
MULTIPLIER = 0x9E3779B97F4A7C15
LOW = 0xFFFFFFFF
LOAD = 0.75


def mix(key: int, value: int) -> int:
    """Extend a hash by one more value."""
    key = ((key ^ (value + 1)) * MULTIPLIER) & MASK
    return key ^ (key >> 29)


def hash_of(text: str) -> int:
    key = MULTIPLIER
    for letter in text:
        key = mix(key, ord(letter))
    return key


def slot_of(table: Table, key: int) -> int:
    """The slot that holds `key`, or -1."""
    slot = ((key & LOW) * table.size) >> 32
    for _ in range(table.size):
        cell = table.cell(slot)
        if cell == 0:
            break
        if cell >> 8 == fingerprint(key):
            return slot
        slot = slot + 1 if slot + 1 < table.size else 0
    return -1


def value_of(table: Table, key: int) -> int:
    """The byte stored under `key`, or -1."""
    slot = slot_of(table, key)
    return table.cells[slot] & 255 if slot >= 0 else -1


def fingerprint(key: int) -> int:
    return (key >> 40) | 1


def pack_hashed(values: Mapping[int, int]) -> bytes:
    """Keys that come first are found soonest."""
    size = int(len(values) / LOAD) + 1
    cells = array("I", bytes(4 * size))
    for key, value in values.items():
        slot = ((key & LOW) * size) >> 32
        while cells[slot]:
            slot = (slot + 1) % size
        cells[slot] = fingerprint(key) << 8 | value
    return cells.tobytes()
