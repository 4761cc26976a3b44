"""Turns trained weights into the integer tables of `ranking/kernel.py` and `ranking/network.py`."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from spellcorr.ranking.kernel import ONE
from spellcorr.storage.hashed import pack_hashed, slot_of
from spellcorr.storage.table import table_in_memory
from spellcorr.training.corpus import Floats

LARGEST_WEIGHT = 8191  # so that a row's sum stays well within 32 bits
MOST_SHIFT = 16


def pack_dense(weights: Floats, biases: Floats) -> tuple[list[int], bytes]:
    """A layer's shape and table. `weights` are [output, input]."""
    shift = int(np.clip(np.log2(LARGEST_WEIGHT / max(np.abs(weights).max(), 1e-9)), 0, MOST_SHIFT))
    cells = np.column_stack([weights * 2.0**shift, biases * ONE])
    return [weights.shape[1], len(weights), shift], np.rint(cells).clip(-32767, 32767).astype("<i2").tobytes()


def pack_network(keys: list[int], weights: Mapping[str, Floats]) -> tuple[dict[str, Any], dict[str, bytes]]:
    """`keys` are the hashes of the rows' features, and `weights` those of `TrainedNetwork`."""
    rows = weights["rows"][: len(keys)]
    step = float(np.quantile(np.abs(rows), 0.99999)) / 127
    unit = ONE * step  # what a layer's weight must be multiplied by, to read a row's bytes as values

    def reader(way: str) -> tuple[Floats, Floats]:
        both = np.hstack([weights[f"reader.weight_ih_l0{way}"] * unit / 2, weights[f"reader.weight_hh_l0{way}"]])
        return both, weights[f"reader.bias_ih_l0{way}"] + weights[f"reader.bias_hh_l0{way}"]

    def stacked(*names: str, factor: float = 1.0) -> tuple[Floats, Floats]:
        matrix, biases = (np.concatenate([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
        return matrix * factor, biases

    layers = {
        "left": pack_dense(*reader("")),
        "right": pack_dense(*reader("_reverse")),
        "hidden": pack_dense(*stacked("hidden")),
        "query": pack_dense(*stacked("query", "gap")),
        "candidate": pack_dense(*stacked("candidate", factor=unit)),
        "match": pack_dense(*stacked("match")),
    }
    features = pack_hashed(dict.fromkeys(keys, 0))
    index = table_in_memory(features)
    slots = np.zeros(index.size, "<u4")
    slots[[slot_of(index, key) for key in keys]] = np.arange(len(keys))
    vectors = np.rint(rows / step).clip(-127, 127).astype(np.int8).tobytes()
    tables = {name: table for name, (_, table) in layers.items()}
    meta = {"layers": {name: shape for name, (shape, _) in layers.items()}, "scale": step / ONE}
    return meta, tables | {"features": features, "rows": slots.tobytes(), "vectors": vectors}
