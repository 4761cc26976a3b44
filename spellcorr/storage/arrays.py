"""A file of trained weights. It is a `TableFile`, so loading it runs no code.

Each table is an array of 32-bit floats. `meta` has their `shapes`, the `version` of this layout, and whatever else its
owner needs.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

lazy import numpy as np

from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.storage.atomic import replacing
from spellcorr.storage.table import TableFile, write_tables

VERSION = 1

type Meta = dict[str, Any]
type Arrays = dict[str, Any]  # numpy's; it comes with an extra, so it is imported late


def load_arrays(path: Path, cure: str) -> tuple[Meta, Arrays]:
    try:
        file = TableFile(str(path))
        if file.meta["version"] > VERSION:
            raise SpellcorrError(f"{path}: these weights come from a later release; upgrade spellcorr")
        return file.meta, {
            name: np.frombuffer(file.table(name).whole("B"), "<f4", int(np.prod(shape))).reshape(shape)
            for name, shape in file.meta["shapes"].items()
        }
    except ModelError, KeyError, ValueError:
        raise ModelError(f"{path}: the weights are damaged or unreadable; {cure}") from None


def save_arrays(path: Path, meta: Meta, arrays: Mapping[str, Any]) -> None:
    """What was there is replaced only once the new file is whole."""
    shapes = {name: array.shape for name, array in arrays.items()}
    tables = {name: array.astype("<f4").tobytes() for name, array in arrays.items()}
    with replacing(path) as draft:
        write_tables(str(draft), meta | {"version": VERSION, "shapes": shapes}, tables)
