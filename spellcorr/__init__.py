"""A spell corrector, Polish first.

>>> import spellcorr
>>> spellcorr.correct("slon i zaba pija wode")
'słoń i żaba piją wodę'
"""

# Lazy, so that `--help` and `--version` load no model code.
lazy from spellcorr.calls import correct, correct_file, correct_many
lazy from spellcorr.correction import Correction, Explanation, Suggestion, splice
lazy from spellcorr.corrector import SpellCorrector
lazy from spellcorr.errors import ModelError, SpellcorrError
lazy from spellcorr.multilingual.corrector import MultilingualCorrector
lazy from spellcorr.personal.dictionary import PersonalDictionary
lazy from spellcorr.providers.bigrams import BigramsProvider
lazy from spellcorr.providers.words import (
    KnownWordsProviderUsingBigFile,
    KnownWordsProviderUsingMultipleFiles,
    KnownWordsProviderUsingRAM,
)

__version__ = "0.2.0"
__all__ = [
    "BigramsProvider",
    "Correction",
    "Explanation",
    "KnownWordsProviderUsingBigFile",
    "KnownWordsProviderUsingMultipleFiles",
    "KnownWordsProviderUsingRAM",
    "ModelError",
    "MultilingualCorrector",
    "PersonalDictionary",
    "SpellCorrector",
    "SpellcorrError",
    "Suggestion",
    "correct",
    "correct_file",
    "correct_many",
    "splice",
]
