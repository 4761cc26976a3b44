"""Trains the network of `ranking/endings.py` to put back the diacritics of a corpus, so it needs no labels.

The loss is the softmax over a word's variants, of their log priors plus the network's scores. The steps are Adagrad's,
with one accumulator a row.
"""

from array import array
from typing import Any

from cython.cimports.libc.math import exp, log, sqrt

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.word import Candidate, Word
from spellcorr.providers.model import Model
from spellcorr.ranking.endings import EndingRows
from spellcorr.storage.hashed import mix
from spellcorr.text.lines import lines_of
from spellcorr.text.traits import STOP

MOST_VARIANTS = 6
OBVIOUS = 6.5  # a word whose second variant is this much rarer teaches nothing
RATE = 0.06
DROPOUT_SHARE = 0.15
DROPOUT = int(256 * DROPOUT_SHARE)


class Examples:
    """An example is the number of its context's rows and the rows; then the number of variants and, for each,
    its prior in thousandths and two rows (-1 for none). The right variant is first."""

    def __init__(self, model: Model, folding: dict[int, int], rows: int) -> None:
        self.lexicon, self.folding = Lexicon(model), folding
        self.features = EndingRows(model, rows)
        self.cells = array("i")
        self.starts = array("q")
        self.known: dict[str, tuple[Word, bytes]] = {}

    def add_text(self, text: str) -> None:
        features = self.features
        for line in lines_of(text, 0, None):
            forms = [STOP, *[line.tokens.form(token) for token in range(line.first, line.end)]]
            for form in forms:
                if form not in self.known:
                    self.known[form] = self.look_up(form)
            words = [self.known[form][0] for form in forms]
            for place in range(len(forms)):
                if answer := self.known[forms[place]][1]:
                    features.of_context(words, place)
                    self.starts.append(len(self.cells))
                    self.cells.append(features.count)
                    self.cells.extend(features.listed())
                    self.cells.frombytes(answer)

    def look_up(self, form: str) -> tuple[Word, bytes]:
        """The word as if typed bare, and its part of an example, if it makes one."""
        word = self.lexicon.read(form.translate(self.folding), MOST_VARIANTS, False)
        variants: list[Candidate] = [c for c in [word, *(word.candidates or ())] if c.variant]
        variants = sorted(variants, key=prior_of)[:MOST_VARIANTS]
        right = [variant for variant in variants if variant.text.lower() == form.lower()]
        cells = array("i", [len(variants)])
        if right and len(variants) > 1 and variants[1].prior < variants[0].prior + OBVIOUS:
            variants.remove(right[0])
            for variant in right[:1] + variants:
                self.features.of_variant(variant)
                cells.extend([round(1000 * variant.prior), *self.features.listed(), -1][:3])
        return word, cells.tobytes() if len(cells) > 1 else b""


def prior_of(candidate: Candidate) -> float:
    return candidate.prior


class Trainer:
    """`weights` is a flat float32 buffer, `width` to a row, which is trained in place."""

    def __init__(self, examples: Examples, weights: Any, width: int) -> None:
        self.cells = examples.cells
        self.weights, self.width = weights, width
        self.squares = array("f", [0.02]) * (len(weights) // width)
        self.hidden = array("f", [0]) * width
        self.back = array("f", [0]) * width
        self.odds = array("d", [0]) * MOST_VARIANTS
        self.active = array("i", [0]) * 64
        self.random = 0

    def train(self, starts: Any, rate: float) -> float:
        """One step on each example. Returns the mean loss."""
        loss = 0.0
        for number in range(len(starts)):
            loss += self.step(starts[number], rate * RATE)
        return loss / max(len(starts), 1)

    def step(self, at: int, rate: float) -> float:
        cells, weights, hidden, back, width = self.cells, self.weights, self.hidden, self.back, self.width
        for unit in range(width):
            hidden[unit] = back[unit] = 0
        count = 0
        for feature in range(cells[at]):
            self.random = mix(self.random, feature)
            if feature == 1 or self.random >> 56 >= DROPOUT:
                self.active[count] = cells[at + 1 + feature]
                row = self.active[count] * width
                count += 1
                for unit in range(width):
                    hidden[unit] += weights[row + unit]
        for unit in range(width):
            hidden[unit] = max(hidden[unit], 0)
        at += cells[at] + 1
        total = 0.0
        for variant in range(cells[at]):
            score = -cells[at + 1 + 3 * variant] / 1000.0
            for place in range(at + 2 + 3 * variant, at + 4 + 3 * variant):
                if cells[place] >= 0:
                    row = cells[place] * width
                    for unit in range(width):
                        score += hidden[unit] * weights[row + unit]
            self.odds[variant] = exp(min(max(score, -200.0), 200.0))
            total += self.odds[variant]
        loss = -log(self.odds[0] / total)
        if loss < 0.002:
            return loss
        size = self.square(hidden)
        for variant in range(cells[at]):
            error = self.odds[variant] / total - (variant == 0)
            for place in range(at + 2 + 3 * variant, at + 4 + 3 * variant):
                if cells[place] >= 0:
                    row = cells[place] * width
                    for unit in range(width):
                        back[unit] += error * weights[row + unit]
                    self.descend(cells[place], hidden, error, error * error * size, rate)
        for unit in range(width):
            if hidden[unit] == 0:
                back[unit] = 0
        size = self.square(back)
        for feature in range(count):
            self.descend(self.active[feature], back, 1.0, size, rate)
        return loss

    def square(self, vector: Any) -> float:
        total = 0.0
        for unit in range(self.width):
            total += vector[unit] * vector[unit]
        return total / self.width

    def descend(self, row: int, gradient: Any, factor: float, size: float, rate: float) -> None:
        weights, width = self.weights, self.width
        self.squares[row] += size
        step = rate * factor / sqrt(self.squares[row])
        row *= width
        for unit in range(width):
            weights[row + unit] -= step * gradient[unit]
