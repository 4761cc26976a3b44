"""Builds the endings network: gathers the examples, trains it and packs its weights into bytes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spellcorr.progress import progress
from spellcorr.providers.model import Model
from spellcorr.training.context.endings_trainer import DROPOUT_SHARE, Examples, Trainer
from spellcorr.training.corpus import split_lines
from spellcorr.training.recipe import Settings, Text

BATCHES = 50  # an epoch; the rate falls after each


def gather(model: Model, texts: Sequence[Text], language: Settings, training: Settings) -> Examples:
    alphabet, plain = language["alphabet"], language["plain"]
    folding = str.maketrans(alphabet + alphabet.upper(), plain + plain.upper())
    examples = Examples(model, folding, training["endings_rows"])
    random = np.random.default_rng(0)
    for text in progress(texts, desc="endings: examples", unit="file"):
        lines = split_lines(text, training["held_out"])[0]
        examples.add_text("".join(line for line in lines if random.random() < 2.5 * text.weight))
    return examples


def endings_table(examples: Examples, training: Settings) -> tuple[dict[str, Any], dict[str, bytes]]:
    if not examples.starts:  # a language without diacritics or confusions
        return {}, {}
    random, width = np.random.default_rng(0), training["endings_width"]
    weights = random.normal(0, 0.02, training["endings_rows"] * width).astype(np.float32)
    trainer = Trainer(examples, weights, width)
    starts = np.frombuffer(examples.starts, np.longlong)
    batches = [
        batch
        for _ in range(training["endings_epochs"])
        for batch in np.array_split(random.permutation(starts), BATCHES)
    ]
    for done, batch in enumerate(progress(batches, desc="endings: training")):
        trainer.train(batch, min(1.0, 2 * (1 - done / len(batches))))
    scale = float(np.quantile(np.abs(weights), 0.99999)) / 127
    table = np.clip(np.round(weights / scale), -127, 127).astype(np.int8).tobytes()
    return {"endings_scale": scale * (1 - DROPOUT_SHARE) ** 0.5, "endings_width": width}, {"endings": table}
