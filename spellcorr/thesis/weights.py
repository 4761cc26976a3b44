"""Where the trained methods keep their weights, and what to tell a user who has none.

A file of weights is a `TableFile`, so loading it runs no code. Each table is an array of 32-bit floats. `meta` has
their `shapes`, the `version` of this layout, and whatever else the method needs.
"""

import os
import shlex
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs

from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.providers.models import DEFAULT_LANGUAGE, languages, model_name
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.storage.atomic import replacing
from spellcorr.storage.table import TableFile, write_tables

VERSION = 1
# Each method that has to be trained, and the options that its training cannot do without.
TRAINED = {"vector": ["--corpus", "TEXT.txt"], "lstm-1": [], "lstm-2": [], "lstm-elmo": ["--corpus", "TEXT.txt"]}
NETWORKS = "lstm-1", "lstm-2", "lstm-elmo"

Meta = dict[str, Any]
Arrays = dict[str, Any]  # numpy's; it comes with the extra, so it is imported late


class Untrained(ModelError):
    """A method lacks the extra or its weights."""


def require_extra(purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        install = shlex.join([sys.executable, "-m", "pip", "install", "spellcorr[neural]"])
        raise Untrained(f"{purpose} needs the neural extra; run: {install}")


def require_libraries(method: str) -> None:
    require_extra(method, "gensim" if method == "vector" else "torch", "numpy")


def weights_path(method: str, words: KnownWordsProvider) -> Path:
    """Each model has weights of its own."""
    root = os.environ.get("SPELLCORR_WEIGHTS") or platformdirs.user_data_path("spellcorr") / "weights"
    return Path(root, model_name(words.folder), f"{method}.bin")


def training_command(method: str, words: KnownWordsProvider) -> str:
    name = model_name(words.folder)
    model = [] if name == DEFAULT_LANGUAGE else ["-l", name] if name in languages() else ["--model", words.folder]
    return shlex.join(["spellcorr-model", "train", method, *model, *TRAINED[method]])


def load_trained(method: str, words: KnownWordsProvider) -> tuple[Meta, Arrays]:
    require_libraries(method)
    path, command = weights_path(method, words), training_command(method, words)
    if not path.exists():
        raise Untrained(f"{method} has not been trained yet; run: {command}")
    meta, arrays = load(path, f"run: {command}")
    if meta.get("method") != method:
        raise ModelError(f"{path}: not the weights of {method}; run: {command}")
    return meta, arrays


def load(path: Path, cure: str) -> tuple[Meta, Arrays]:
    import numpy as np

    try:
        file = TableFile(str(path))
        if file.meta["version"] > VERSION:
            raise SpellcorrError(f"{path}: these weights come from a later release; upgrade spellcorr")
        return file.meta, {
            name: np.frombuffer(file.table(name).whole("B"), "<f4", int(np.prod(shape))).reshape(shape)
            for name, shape in file.meta["shapes"].items()
        }
    except (ModelError, KeyError, ValueError):
        raise ModelError(f"{path}: the weights are damaged or unreadable; {cure}") from None


def save(path: Path, meta: Meta, arrays: Mapping[str, Any]) -> None:
    """What was there is replaced only once the new file is whole."""
    shapes = {name: array.shape for name, array in arrays.items()}
    tables = {name: array.astype("<f4").tobytes() for name, array in arrays.items()}
    with replacing(path) as draft:
        write_tables(str(draft), meta | {"version": VERSION, "shapes": shapes}, tables)
