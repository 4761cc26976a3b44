"""The container of every model file: a JSON header and named tables of 32-bit cells, read in place.

    "SPELLCOR" | format version, header length, header CRC (u32 each) | header | tables

The header holds `meta` (anything), `size` (bytes after it) and, for each table, its offset and number of cells.
A table is its cells (little-endian), REACH cells of padding, and a CRC for each BLOCK of cells. A block is checked
when it is first touched, so damage is always refused and yet nothing is read that a lookup does not need.
"""

import json
import mmap
import os
import struct
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BufferedReader
from typing import Any, Literal

import cython

from spellcorr.errors import ModelError

COMPILED: bool = cython.compiled
MAGIC = b"SPELLCOR"
VERSION = 2  # the container is as in 1, but a model has more tables and settings: see `providers/format1.py`
PREFIX = struct.Struct("<8sIII")
BLOCK = 4096
REACH = 260  # a record that starts in a block may run this far past it; the longest is a trie node
ALIGNMENT = 64  # a cache line
HUGE_PAGE = 1 << 21

Kind = Literal["words", "characters"]  # a model of an alphabet with spaces, or of a script like Chinese
OF_CHARACTERS = {"methods", "hashed", "orders"}  # format 1 names no kind, but each file of characters has one of these


def damaged(path: str) -> ModelError:
    return ModelError(f"{path}: the model file is damaged; reinstall spellcorr, or build the model again")


def block_checksum(cells: memoryview, block: int) -> int:
    return zlib.crc32(cells[block * BLOCK : (block + 1) * BLOCK + REACH])


class Table:
    """Call `need(i)` before reading `cells[i : i + REACH]` or the same place in `octets`."""

    def __init__(self, data: memoryview, size: int, path: str) -> None:
        self.path = path
        self.size = size
        self.view = data[: 4 * (size + REACH)].cast("I")
        self.cells = self.view
        self.octets = data
        self.checksums = data[4 * (size + REACH) :].cast("I")
        self.checked = bytearray(len(self.checksums))

    def need(self, index: int) -> int:
        if index < 0 or index >= self.size or not self.checked[index >> 12]:  # 2 ** 12 is BLOCK
            self.verify(index)
        return 0

    def verify(self, index: int) -> int:
        block = index >> 12
        if not 0 <= index < self.size or block_checksum(self.view, block) != self.checksums[block]:
            raise damaged(self.path)
        self.checked[block] = 1
        return 0

    def whole(self, format: Literal["B", "I"]) -> memoryview:
        """All of a small table, checked at once."""
        for index in range(0, self.size, BLOCK):
            self.need(index)
        return self.view.cast("B").cast(format)

    def cell(self, index: int) -> int:
        self.need(index)
        return self.cells[index]

    def octet(self, index: int) -> int:
        self.need(index >> 2)
        return self.octets[index]


def read_whole(file: BufferedReader) -> bytes | memoryview:
    """A private copy. In huge pages, where there are any, it takes a fifth of the time."""
    if not hasattr(mmap, "MADV_HUGEPAGE"):
        return file.read()
    pages = mmap.mmap(-1, os.fstat(file.fileno()).st_size + HUGE_PAGE, flags=mmap.MAP_PRIVATE)
    with suppress(OSError):
        pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages)[: file.readinto(pages)]


class TableFile:
    """A model file, mapped or (`whole`) read into memory."""

    def __init__(self, path: str, whole: bool = False) -> None:
        self.path = path
        try:
            with open(path, "rb") as file:
                magic, version, length, checksum = PREFIX.unpack(file.read(PREFIX.size))
                file.seek(0)
                data = memoryview(read_whole(file) if whole else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except OSError as error:
            raise ModelError(f"{path}: {error.strerror}; reinstall spellcorr, or build the model again") from None
        except struct.error:
            raise damaged(path) from None
        if magic == MAGIC and not 1 <= version <= VERSION:
            raise ModelError(
                f"{path}: model format {version}, but this spellcorr reads up to {VERSION}; upgrade spellcorr"
            )
        header = data[PREFIX.size : PREFIX.size + length]
        if magic != MAGIC or zlib.crc32(header) != checksum:
            raise damaged(path)
        self.version: int = version
        self.header = json.loads(bytes(header))
        self.meta: dict[str, Any] = self.header["meta"]
        self.kind: Kind = "characters" if self.meta.keys() & OF_CHARACTERS else "words"
        self.body = data[PREFIX.size + length :]
        if len(self.body) != self.header["size"]:
            raise damaged(path)

    def __contains__(self, name: str) -> bool:
        return name in self.header["tables"]

    def table(self, name: str) -> Table:
        if name not in self:
            raise damaged(self.path)
        offset, size = self.header["tables"][name]
        return Table(self.body[offset : offset + 4 * (size + REACH + (size + BLOCK - 1) // BLOCK)], size, self.path)


def sealed(data: bytes) -> bytes:
    """A table as it is stored: padded, with its checksums."""
    size = (len(data) + 3) // 4
    padded = data.ljust(4 * (size + REACH), b"\0")
    cells = memoryview(padded).cast("I")
    checksums = [block_checksum(cells, block) for block in range((size + BLOCK - 1) // BLOCK)]
    return padded + struct.pack(f"<{len(checksums)}I", *checksums)


def table_in_memory(data: bytes) -> Table:
    return Table(memoryview(sealed(data)), (len(data) + 3) // 4, "memory")


def write_tables(path: str, meta: Mapping[str, Any], tables: Mapping[str, bytes], version: int = VERSION) -> None:
    body = bytearray()
    places = {}
    for name, data in tables.items():
        body += bytes(ALIGNMENT - len(body) % ALIGNMENT)
        places[name] = len(body), (len(data) + 3) // 4
        body += sealed(data)
    header = json.dumps({"meta": meta, "size": len(body), "tables": places}, ensure_ascii=False).encode()
    header += b" " * (ALIGNMENT - (PREFIX.size + len(header)) % ALIGNMENT)
    with open(path, "wb") as file:
        file.writelines([PREFIX.pack(MAGIC, version, len(header), zlib.crc32(header)), header, body])
