"""The word store: for each first letter a shard, which is a trie whose equal subtrees are shared.

Words are in lower case, and a letter's code is its place in the alphabet, from 1. A shard is a table of nodes, the
root first:

    header   number of edges (8 bits) | least cost below, in eighths of a nat (8) | flags (16)
    entry    only if FINAL: cost, in 1/2048 of a nat (16) | grammar class (12) | how often capitalised (4)
    edges    in order of letter: letter (8) | the child's cell (24)
    lookaheads   only if LOOKAHEADS, one an edge: the child's least cost (8) | its letters' buckets (23) | FINAL (1)

Lookaheads let a search pass over most children of a wide node without reading them. Letters that differ only in
their diacritics share a bucket.

A cost is minus the log of a probability. In code, an entry also carries the node's flags, from bit 32.
"""

from array import array
from collections.abc import Callable, Iterator
from typing import Any

from spellcorr.storage.table import Table, table_in_memory

FINAL = 1
UNLISTED = 2  # seen in texts, but in no dictionary
EITHER = 4  # also right when written as two words
ACRONYM = 8  # mostly written in capitals
SETTLED = 16  # no likelier word is one edit away, so there is no need to search
COMPOUND = 32  # an adverb or the like, which people often write as the two words that it came from
GRADES, LOWEST_GRADE = 192, 64  # two bits that say how nearly a settled word is not: see `candidates/real_words.py`
LOOKAHEADS = 256  # of the node, not of its word
BUCKETS = 23
NAME = 15  # the capitalisation level of a word that is never in lower case
LONGEST = 48  # letters in a word
STRANGE = 255  # the code of any letter outside the alphabet
IS_FINAL, NO_CODE, MOST_LETTERS = FINAL, STRANGE, LONGEST  # the same as C variables, which Python cannot import


def pack_entry(cost: float, word_class: int = 0, capital: int = 0, flags: int = 0) -> int:
    return min(round(cost * 2048), 0xFFFF) | word_class << 16 | capital << 28 | (flags | FINAL) << 32


def cost_of(entry: int) -> float:
    return (entry & 0xFFFF) / 2048.0


def class_of(entry: int) -> int:
    return entry >> 16 & 0xFFF


def capital_of(entry: int) -> int:
    return entry >> 28 & 15


def flags_of(entry: int) -> int:
    return entry >> 32


def entry_at(shard: Table, node: int) -> int:
    """The entry of the word that ends at `node`, or 0."""
    flags = shard.cell(node) >> 16 & 255
    return shard.cells[node + 1] | flags << 32 if flags & IS_FINAL else 0


def edges_of(node: int, header: int) -> tuple[int, int]:
    """The cells where its edges start and end."""
    first = node + 1 + (header >> 16 & IS_FINAL)
    return first, first + (header & 255)


def child_of(shard: Table, node: int, letter: int) -> int:
    """The node that `letter` leads to, or -1."""
    first, end = edges_of(node, shard.cell(node))
    for edge in range(first, end):
        if shard.cells[edge] & 255 == letter:
            return shard.cells[edge] >> 8
    return -1


def sequels_at(shard: Table, node: int) -> int:
    first, end = edges_of(node, shard.cell(node))
    bits = 0
    for edge in range(first, end):
        bits |= 1 << ((shard.cells[edge] & 255) % 31)
    return bits


class Store:
    """`meta` is what `pack_store` gave; `open_shard` is called when a shard is first needed."""

    def __init__(self, meta: dict[str, Any], open_shard: Callable[[str], Table]) -> None:
        self.meta = meta
        self.alphabet: str = meta["alphabet"]
        self.names: list[str] = list(meta["shards"])
        self.least = bytes(shard["least"] for shard in meta["shards"].values())
        self.shards: list[Table | None] = [None] * len(self.names)
        self.open_shard = open_shard
        self.codes = bytearray([STRANGE]) * (max(map(ord, self.alphabet)) + 1)
        for code, letter in enumerate(self.alphabet, 1):
            self.codes[ord(letter)] = code
        self.homes = bytearray([STRANGE]) * 256
        for number, name in enumerate(self.names):
            for letter in meta["shards"][name]["letters"]:
                self.homes[self.codes[ord(letter)]] = number
        # A node above the shards, with an edge to cell 0 for each first letter. Its lookaheads have only costs.
        firsts = [code for code in range(256) if self.homes[code] != STRANGE]
        peeks = [0xFFFFFF00 | self.least[self.homes[code]] for code in firsts]
        self.root = table_in_memory(array("I", [len(firsts) | LOOKAHEADS << 16, *firsts, *peeks]).tobytes())

    def code(self, letter: str) -> int:
        point = ord(letter)
        return self.codes[point] if point < len(self.codes) else NO_CODE

    def can_spell(self, word: str) -> bool:
        for letter in word:
            if self.code(letter) == NO_CODE:
                return False
        return len(word) <= MOST_LETTERS

    def shard(self, number: int) -> Table:
        shard = self.shards[number]
        if shard is None:
            shard = self.shards[number] = self.open_shard(self.names[number])
        return shard

    def entry(self, word: str, ending: str = "") -> int:
        """The entry of `word + ending`, or 0."""
        shard = self.home(word)
        node = -1 if shard is None else self.descend(shard, self.descend(shard, 0, word), ending)
        return entry_at(shard, node) if shard is not None and node >= 0 else 0

    def entry_of(self, text: str, start: int, end: int) -> int:
        """That of `text[start:end]`, which is not empty."""
        shard, node = self.shard_of(text[start]), 0
        for at in range(start, end):
            if shard is not None and node >= 0:
                node = child_of(shard, node, self.code(text[at]))
        return entry_at(shard, node) if shard is not None and node >= 0 else 0

    def is_listed(self, word: str) -> bool:
        entry = self.entry(word)
        return entry != 0 and not flags_of(entry) & UNLISTED

    def sequels(self, word: str) -> int:
        """The letters by which `word` goes on in longer words, as bits. Some letters share a bit."""
        shard = self.home(word)
        node = -1 if shard is None else self.descend(shard, 0, word)
        return sequels_at(shard, node) if shard is not None and node >= 0 else 0

    def letter_bit(self, letter: str) -> int:
        return 1 << (self.code(letter) % 31)

    def home(self, word: str) -> Table | None:
        return self.shard_of(word[0]) if word else None

    def shard_of(self, letter: str) -> Table | None:
        home = self.homes[self.code(letter)]
        return None if home == NO_CODE else self.shard(home)

    def descend(self, shard: Table, node: int, letters: str) -> int:
        for letter in letters:
            if node < 0:
                break
            node = child_of(shard, node, self.code(letter))
        return node

    def entries(self) -> Iterator[tuple[str, int]]:
        """Every word with its entry, shard by shard."""
        for number in range(len(self.names)):
            shard = self.shard(number)
            stack = [(0, "")]
            while stack:
                node, word = stack.pop()
                entry = entry_at(shard, node)
                if entry:
                    yield word, entry
                for edge in reversed(shard.view[slice(*edges_of(node, shard.view[node]))]):
                    stack.append((edge >> 8, word + self.alphabet[(edge & 255) - 1]))
