"""The ways in which the stored files are used, through calls that every release has."""

import os
import shutil
import zlib
from pathlib import Path
from typing import NamedTuple

import spellcorr

WEIGHTS = "vector", "lstm-1", "lstm-2", "lstm-elmo"


class Setup(NamedTuple):
    model: str
    provider: str = "RAM"
    bigrams: bool = True
    layer: bool = False
    method: str | None = None


SETUPS = {
    "words": Setup("words"),
    "words, no bigrams": Setup("words", "BigFile", bigrams=False),
    "words, learnt": Setup("words", "MultipleFiles", layer=True),
    "words, classic": Setup("words", method="classic"),
    "imported": Setup("imported"),
    "characters": Setup("characters"),
    "characters, no bigrams": Setup("characters", "BigFile", bigrams=False),
    "characters, learnt": Setup("characters", "MultipleFiles", layer=True),
    "characters, window": Setup("characters", method="window"),
} | {method: Setup("words", bigrams=False, method=method) for method in WEIGHTS}


def results(folder, name, texts):
    """For each text its corrections: start, end, replacement, kind, whether it is made, and how sure."""
    setup = SETUPS[name]
    model = (folder / setup.model).resolve()
    if setup.method in WEIGHTS:  # the name of their folder is part of what a user has stored
        home = Path(os.environ["SPELLCORR_WEIGHTS"], f"{model.name}-{zlib.crc32(bytes(model.parent)):08x}")
        shutil.copytree(folder / "weights", home, dirs_exist_ok=True)
    corrector = spellcorr.SpellCorrector(
        getattr(spellcorr, f"KnownWordsProviderUsing{setup.provider}")(model),
        spellcorr.BigramsProvider(model) if setup.bigrams else None,
        method=setup.method,
        layer=folder / f"{setup.model}.json" if setup.layer else None,
    )
    return {
        text: [
            [c.start, c.end, c.replacement, c.kind, c.confident, round(c.confidence, 7)]
            for c in corrector.check(text, suggestions=True)
        ]
        for text in texts
    }
