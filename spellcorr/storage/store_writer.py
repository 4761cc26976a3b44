"""Writes the word store that `store.py` describes."""

import os
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from unidecode import unidecode

from spellcorr.errors import ModelError
from spellcorr.progress import progress
from spellcorr.storage.store import BUCKETS, FINAL, LONGEST, LOOKAHEADS, Store, edges_of
from spellcorr.storage.table import table_in_memory, write_tables

ROOT_CELLS = 256  # the root is finished last but stands first
DEEPEST, WIDTHS = 3, range(4, 128)  # the nodes that get lookaheads, besides the root


def shard_name(letter: str) -> str:
    plain = unidecode(letter)[:1].lower()
    return plain if plain.isalpha() else "other"


def buckets_of(alphabet: str) -> list[int]:
    order = "jfhaeiounrstlcdzkmpybwgvxq"  # the last three share the buckets of the first, all being rare
    return [order.find(shard_name(letter)) % BUCKETS for letter in alphabet]


class ShardWriter:
    """Takes words in order. A node is written once no later word can pass through it, unless its twin already is."""

    def __init__(self, buckets: list[int]) -> None:
        self.buckets = buckets
        self.cells = array("I", bytes(4 * ROOT_CELLS))
        self.written: dict[tuple[int, ...], int] = {}
        self.last = b""
        self.open: list[list[int]] = [[0]]  # along the last word: each node's entry, then its edges

    def add(self, word: bytes, entry: int) -> None:
        shared = 0
        for letter, earlier in zip(word, self.last, strict=False):
            if letter != earlier:
                break
            shared += 1
        self.close(shared)
        self.open += [[0] for _ in word[shared:]]
        self.open[-1][0] = entry
        self.last = word

    def close(self, depth: int) -> None:
        while len(self.open) > depth + 1:
            node = tuple(self.open.pop())
            place = self.written.get(node)
            if place is None:
                place = self.written[node] = len(self.cells)
                if place >> 24:
                    raise ModelError("too many words begin with one letter; drop the rarest from the list")
                self.cells.extend(self.encoded(len(self.open), *node))
            self.open[-1].append(self.last[len(self.open) - 1] | place << 8)

    def encoded(self, depth: int, entry: int, *edges: int) -> list[int]:
        costs = [self.cells[edge >> 8] >> 8 & 255 for edge in edges]
        least = min([*costs, entry >> 8 & 255 if entry else 255])
        wide = depth <= DEEPEST and (len(edges) if depth else max(len(edges), 4)) in WIDTHS
        lookaheads = [self.lookahead(edge >> 8) for edge in edges] if wide else []
        header = len(edges) | least << 8 | (entry >> 32 | LOOKAHEADS * wide) << 16
        return [header, *([entry & 0xFFFFFFFF] if entry else []), *edges, *lookaheads]

    def lookahead(self, node: int) -> int:
        header = self.cells[node]
        final, (first, end) = header >> 16 & FINAL, edges_of(node, header)
        buckets = {self.buckets[(edge & 255) - 1] for edge in self.cells[first:end]}
        return header >> 8 & 255 | sum(256 << bucket for bucket in buckets) | final << 31

    def finish(self) -> bytes:
        self.close(0)
        root = self.encoded(0, *self.open[0])
        self.cells[: len(root)] = array("I", root)
        return self.cells.tobytes()


def pack_store(entries: Mapping[str, int], alphabet: str) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The store's description and shards. Words that are too long or outside the alphabet are left out."""
    codes = {ord(letter): code for code, letter in enumerate(alphabet, 1)}
    letters = set(alphabet)
    homes = {letter: shard_name(letter) for letter in alphabet}
    buckets = buckets_of(alphabet)
    groups = defaultdict(list)
    for word in entries:
        if 0 < len(word) <= LONGEST and letters.issuperset(word):
            groups[homes[word[0]]].append(word)
    shards, index = {}, {}
    names: Iterable[str] = progress(sorted(groups), desc="word store", unit="letter")
    for name in names:
        writer = ShardWriter(buckets)
        for coded, word in sorted((word.translate(codes).encode("latin-1"), word) for word in groups[name]):
            writer.add(coded, entries[word])
        shards[name] = writer.finish()
        first = "".join(letter for letter in alphabet if homes[letter] == name)
        index[name] = {"letters": first, "least": writer.cells[0] >> 8 & 255}
    return {"alphabet": alphabet, "buckets": buckets, "shards": index}, shards


def store_in_memory(entries: Mapping[str, int], alphabet: str) -> Store:
    meta, shards = pack_store(entries, alphabet)
    return Store(meta, lambda name: table_in_memory(shards[name]))


def write_store(folder: str, entries: Mapping[str, int], alphabet: str, **about: Any) -> None:
    meta, shards = pack_store(entries, alphabet)
    write_shards(folder, meta | about, shards)


def write_shards(folder: str, meta: dict[str, Any], shards: dict[str, bytes]) -> None:
    """Write the store both ways: as one file, and as a file per letter with an index."""
    write_tables(os.path.join(folder, "words.bin"), meta, shards)
    os.makedirs(os.path.join(folder, "words"), exist_ok=True)
    write_tables(os.path.join(folder, "words", "index.bin"), meta, {})
    for name, shard in shards.items():
        write_tables(os.path.join(folder, "words", f"{name}.bin"), {}, {name: shard})
