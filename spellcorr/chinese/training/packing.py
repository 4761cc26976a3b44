"""Makes the hashed tables of `storage/hashed.py` from numpy's arrays."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spellcorr.storage.hashed import fingerprint, hash_of, pack_keys
from spellcorr.training.corpus import Integers

Keys = NDArray[np.uint64]


def as_bytes(values: ArrayLike) -> NDArray[np.uint8]:
    octets: NDArray[np.uint8] = np.asarray(values).round().clip(0, 255).astype(np.uint8)
    return octets


def hashes_of(text: str, length: int) -> Keys:
    """The hash of each piece of a text that is cut into equal ones."""
    return np.fromiter((hash_of(text[at : at + length]) for at in range(0, len(text), length)), np.uint64)


def pack_ordered(keys: Keys, values: NDArray[np.uint8], load: float) -> tuple[bytes, Integers]:
    """A table for `ordered_slot_of`, and each key's slot."""
    order = np.argsort(np.fromiter(map(fingerprint, keys.data), np.uint32), kind="stable")[::-1]
    cells, found = pack_keys(keys[order].data, values[order].data, load)
    slots = np.empty(len(keys), np.int64)
    slots[order] = found
    return cells, slots
