"""Packs smoothed bigrams into the tables that `ngram_tables.py` describes."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from math import log
from typing import Any

from spellcorr.storage.hashed import hash_of, pack_hashed, slot_of
from spellcorr.storage.table import table_in_memory

type Row = Iterable[tuple[int, float]]  # followers: the word's number and its discounted probability


def eighths(probability: float) -> int:
    """A probability as a byte: its cost in eighths of a nat."""
    return min(max(round(-8 * log(probability)), 0), 255) if probability > 0 else 255


def pack_bigrams(
    words: Sequence[str],
    shares: Sequence[float],
    backoffs: Sequence[float],
    continuations: Sequence[float],
    row_of: Callable[[int], Row],
    **about: Any,
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """All go by a word's number in `words`. The `continuations` are log ratios."""
    keys = [hash_of(word) for word in words]
    vocabulary = pack_hashed({key: eighths(backoff) for key, backoff in zip(keys, backoffs, strict=True)})
    table = table_in_memory(vocabulary)
    ids = array("I", (slot_of(table, key) for key in keys))
    bits = min(32 - table.size.bit_length(), 16)
    step, worst = (1 << bits) / 32, (1 << bits) - 1
    numbers = array("i", [-1]) * table.size
    for number in reversed(range(len(words))):
        numbers[ids[number]] = number
    rows, followers = array("I", [0]), array("I")
    for number in numbers:
        if number >= 0:
            followers.extend(
                sorted(ids[word] << bits | min(round(-step * log(p)), worst) for word, p in row_of(number))
            )
        rows.append(len(followers))
    return {"bits": bits, **about}, {
        "vocabulary": vocabulary,
        "shares": bytes(eighths(shares[number]) if number >= 0 else 255 for number in numbers),
        "continuations": bytes(
            min(max(round(8 * continuations[number]) + 128, 0), 255) if number >= 0 else 128 for number in numbers
        ),
        "rows": rows.tobytes(),
        "followers": followers.tobytes(),
    }
