"""The word store of a script with too many letters for the trie of `store.py`: Chinese.

Each shard is a table of `hashed.py` from a word to its cost in eighths of a nat. The first letter picks the shard.
"""

from collections.abc import Callable
from typing import Any

from spellcorr.storage.hashed import hash_of, value_of
from spellcorr.storage.store import pack_entry
from spellcorr.storage.table import Table


class HashedStore:
    """`open_shard` is called when a shard is first needed."""

    def __init__(self, meta: dict[str, Any], open_shard: Callable[[str], Table]) -> None:
        self.meta = meta
        self.names: list[str] = meta["hashed"]
        self.shards: list[Table | None] = [None] * len(self.names)
        self.open_shard = open_shard

    def shard(self, first: int) -> Table:
        """The shard of the words that begin with this code point."""
        number = first % len(self.shards)
        shard = self.shards[number]
        if shard is None:
            shard = self.shards[number] = self.open_shard(self.names[number])
        return shard

    def entry(self, word: str) -> int:
        """The word's entry as `store.py` has it, or 0."""
        value = value_of(self.shard(ord(word[0])), hash_of(word)) if word else -1
        return pack_entry(value / 8.0) if value >= 0 else 0
