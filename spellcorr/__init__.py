"""A spell corrector, Polish first.

>>> import spellcorr
>>> spellcorr.correct("slon i zaba pija wode")
'słoń i żaba piją wodę'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from spellcorr.calls import correct as correct
    from spellcorr.calls import correct_file as correct_file
    from spellcorr.calls import correct_many as correct_many
    from spellcorr.correction import Correction as Correction
    from spellcorr.correction import Explanation as Explanation
    from spellcorr.correction import Suggestion as Suggestion
    from spellcorr.correction import splice as splice
    from spellcorr.corrector import SpellCorrector as SpellCorrector
    from spellcorr.errors import ModelError as ModelError
    from spellcorr.errors import SpellcorrError as SpellcorrError
    from spellcorr.personal.dictionary import PersonalDictionary as PersonalDictionary
    from spellcorr.providers.bigrams import BigramsProvider as BigramsProvider
    from spellcorr.providers.words import KnownWordsProviderUsingBigFile as KnownWordsProviderUsingBigFile
    from spellcorr.providers.words import KnownWordsProviderUsingMultipleFiles as KnownWordsProviderUsingMultipleFiles
    from spellcorr.providers.words import KnownWordsProviderUsingRAM as KnownWordsProviderUsingRAM

# Each name's module is imported on first use, so that `--help` and `--version` load no model code.
_HOMES = {
    "Correction": "correction",
    "Explanation": "correction",
    "Suggestion": "correction",
    "splice": "correction",
    "SpellCorrector": "corrector",
    "correct": "calls",
    "correct_file": "calls",
    "correct_many": "calls",
    "PersonalDictionary": "personal.dictionary",
    "ModelError": "errors",
    "SpellcorrError": "errors",
    "BigramsProvider": "providers.bigrams",
    "KnownWordsProviderUsingBigFile": "providers.words",
    "KnownWordsProviderUsingMultipleFiles": "providers.words",
    "KnownWordsProviderUsingRAM": "providers.words",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value
