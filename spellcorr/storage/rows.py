"""Rows of cells, each under a key. They take three tables:

NAME          hashed, for its slots alone
NAME_rows     for each slot, the cell where its row starts; then the end of the last
NAME_cells    the rows, in the order of their slots

The first may go by another name, its `index`.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate, chain

from spellcorr.storage.hashed import pack_keys, slot_of
from spellcorr.storage.table import TableFile

LOAD = 0.7


class Rows:
    def __init__(self, file: TableFile, name: str, index: str = "") -> None:
        self.index = file.table(index or name)
        self.starts, self.cells = file.table(f"{name}_rows"), file.table(f"{name}_cells")

    def span(self, key: int) -> tuple[int, int]:
        """Where the key's row starts and ends among the cells."""
        slot = slot_of(self.index, key)
        if slot < 0:
            return 0, 0
        return self.starts.cell(slot), self.starts.cell(slot + 1)


def pack_rows(name: str, rows: Mapping[int, Sequence[int]], index: str = "") -> dict[str, bytes]:
    hashed, slots = pack_keys(array("Q", rows), bytes(len(rows)), LOAD)
    by_slot: list[Sequence[int]] = [()] * (len(hashed) // 4)
    for slot, row in zip(slots, rows.values(), strict=True):
        by_slot[slot] = row
    starts, cells = accumulate(map(len, by_slot), initial=0), chain.from_iterable(by_slot)
    return {
        index or name: hashed,
        f"{name}_rows": array("I", starts).tobytes(),
        f"{name}_cells": array("I", cells).tobytes(),
    }
