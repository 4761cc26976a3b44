"""The correction methods by name. Each is imported only when it is chosen, so no folder here depends on its home."""

from collections.abc import Callable
from importlib import import_module

from spellcorr.errors import SpellcorrError
from spellcorr.methods.base import Method, Setup
from spellcorr.storage.table import Kind

DEFAULT = "noisy-channel"
# For each kind of model, its methods and their classes. The first is the default.
METHODS_OF: dict[Kind, dict[str, str]] = {
    "words": {
        DEFAULT: "methods.noisy_channel.NoisyChannel",
        "classic": "methods.classic.Classic",
        "edit-distance": "thesis.edit_distance.EditDistance",
        "diacritic-swap": "thesis.diacritic_swap.DiacriticSwap",
        "vector": "thesis.vector.Vector",
        "lstm-1": "thesis.lstm.Lstm1",
        "lstm-2": "thesis.lstm.Lstm2",
        "lstm-elmo": "thesis.lstm.LstmElmo",
    },
    "characters": {"characters": "chinese.search.FullSearch", "window": "chinese.window.Window"},
}
METHODS = METHODS_OF["words"] | METHODS_OF["characters"]


def method_for(kind: Kind, name: str | None) -> str:
    """The method to use with a model of this kind."""
    fitting = list(METHODS_OF[kind])
    if name in METHODS and name not in fitting:
        raise SpellcorrError(f"the method {name} does not fit this model; choose from: {', '.join(fitting)}")
    return name or fitting[0]


def load_method(name: str) -> Callable[[Setup], Method]:
    if name not in METHODS:
        raise SpellcorrError(f"no method {name!r}; choose from: {', '.join(METHODS)}")
    module, _, attribute = METHODS[name].rpartition(".")
    method: Callable[[Setup], Method] = getattr(import_module(f"spellcorr.{module}"), attribute)
    return method
