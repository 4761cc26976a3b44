"""Makes the tables that `chinese/script.py` describes, and the word store."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from spellcorr.chinese.script import HAN
from spellcorr.chinese.training.ngrams import points_of
from spellcorr.chinese.training.packing import as_bytes
from spellcorr.chinese.training.sources import Knowledge
from spellcorr.storage.bigram_writer import eighths
from spellcorr.storage.hashed import hash_of, pack_hashed
from spellcorr.storage.store_writer import write_shards
from spellcorr.training.corpus import Floats

SHARDS = 8


def counts_in(text: str) -> Floats:
    """Each Han character's count, in the order of HAN."""
    return np.bincount(points_of(text), minlength=HAN.stop)[HAN.start : HAN.stop].astype(np.float64)


def script_tables(counts: Floats, conversation: str, knowledge: Knowledge) -> dict[str, bytes]:
    shares = (counts + 0.5) / (counts + 0.5).sum()

    def ratios(text: str, steps: int) -> bytes:
        found = counts_in(text)
        # Two sightings on each side pull a rare character's ratio towards 1.
        return as_bytes(128 + steps * np.log((found + 2) / (shares * found.sum() + 2))).tobytes()

    return {
        "rarity": as_bytes(-8 * np.log(shares)).tobytes(),
        "foreign": bytes(chr(point) in knowledge.traditional for point in HAN),
        "style": ratios(conversation, 32),
        "surname": ratios("".join(name[0] for name in knowledge.names), 8),
        "given": ratios("".join(name[1:] for name in knowledge.names), 8),
        "borrowed": ratios("".join(knowledge.borrowed), 8),
    }


def write_words(folder: Path, words: Mapping[str, float]) -> None:
    shards: list[dict[int, int]] = [{} for _ in range(SHARDS)]
    for word in sorted(words, key=lambda word: (-words[word], word)):
        shards[ord(word[0]) % SHARDS][hash_of(word)] = eighths(words[word])
    tables = {str(number): pack_hashed(shard) for number, shard in enumerate(shards)}
    write_shards(str(folder), {"hashed": list(tables)}, tables)
