"""The correction methods behind one interface. Each is imported only when it is chosen."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from spellcorr.correction import Correction, Explanation
from spellcorr.dictionary import PersonalDictionary
from spellcorr.errors import SpellcorrError
from spellcorr.layer import Layer

DEFAULT = "noisy-channel"
# A method's name, and its class as `module.Class` in this package.
METHODS = {
    DEFAULT: "noisy_channel.NoisyChannel",
    "classic": "classic.Classic",
    "edit-distance": "edit_distance.EditDistance",
    "diacritic-swap": "diacritic_swap.DiacriticSwap",
    "vector": "vector.Vector",
    "lstm-1": "lstm.Lstm1",
    "lstm-2": "lstm.Lstm2",
    "lstm-elmo": "lstm.LstmElmo",
}
WORD_METHODS = tuple(METHODS)
METHODS |= {"characters": "characters.search.Search", "window": "characters.window.Window"}


class Setup(NamedTuple):
    """All that a method is made from."""

    words: Any
    bigrams: Any
    dictionary: PersonalDictionary
    min_confidence: float | None  # None for the method's own default
    classifier: str | None
    layer: Layer | None = None  # what the user has taught; the corrector applies its precedents itself


class Method(Protocol):
    def check(self, prose: str, start: int, suggestions: bool) -> list[Correction]:
        """The corrections of `prose[start:]`, in order, with offsets from `start`. The rest is left context."""
        ...

    def explain(self, word: str, limit: int) -> list[Explanation]:
        """The word's candidates, likeliest first."""
        ...


def method_for(language: Mapping[str, Any], name: str | None) -> str:
    """The method to use with a model of these settings. A model of characters lists its own, the default first."""
    fitting: Sequence[str] = language.get("methods", WORD_METHODS)
    if name in METHODS and name not in fitting:
        raise SpellcorrError(f"the method {name} does not fit this model; choose from: {', '.join(fitting)}")
    return name or fitting[0]


def load_method(name: str) -> Callable[[Setup], Method]:
    if name not in METHODS:
        raise SpellcorrError(f"no method {name!r}; choose from: {', '.join(METHODS)}")
    module, _, attribute = METHODS[name].rpartition(".")
    method: Callable[[Setup], Method] = getattr(import_module(f"{__name__}.{module}"), attribute)
    return method
