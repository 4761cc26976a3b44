"""Where the trained methods keep their weights, and what to tell a user who has none."""

import os
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from spellcorr.errors import ModelError
from spellcorr.providers.models import DEFAULT_LANGUAGE, languages, model_name
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.storage.arrays import Arrays, Meta, load_arrays

# Each method that has to be trained, and the options that its training cannot do without.
TRAINED = {"vector": ["--corpus", "TEXT.txt"], "lstm-1": [], "lstm-2": [], "lstm-elmo": ["--corpus", "TEXT.txt"]}
NETWORKS = "lstm-1", "lstm-2", "lstm-elmo"


class Untrained(ModelError):
    """A method lacks the extra or its weights."""


def require_extra(purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        install = shlex.join([sys.executable, "-m", "pip", "install", "spellcorr[neural]"])
        raise Untrained(f"{purpose} needs the neural extra; run: {install}")


def require_libraries(method: str) -> None:
    if method != "vector":
        require_extra(method, "torch", "numpy")
    elif not find_spec("gensim"):  # pip alone cannot build it for this Python
        raise Untrained(f"vector needs gensim; in a checkout, run: bin/install-gensim {shlex.quote(sys.executable)}")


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
    meta, arrays = load_arrays(path, f"run: {command}")
    if meta.get("method") != method:
        raise ModelError(f"{path}: not the weights of {method}; run: {command}")
    return meta, arrays
