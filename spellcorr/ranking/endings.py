"""A small network that chooses among a word's diacritic variants, which mostly differ in their endings,
and among the words of a confusion group (`their`, `there`).

It sees what n-grams cannot: the words and classes several places to either side, all without their diacritics.
Each feature is hashed to a row of signed bytes (the table `endings` of `bigrams.bin`). The rows of the context
are summed and rectified, and a variant's score is the product of that with its own rows.
"""

from array import array

from cython.cimports.libc.math import exp, log

from spellcorr.candidates.word import Candidate, Word
from spellcorr.providers.model import Model
from spellcorr.ranking.lattice import Choice, Lattice
from spellcorr.storage.hashed import hash_of, mix
from spellcorr.storage.table import TableFile
from spellcorr.text.traits import STOP

MOST_FEATURES = 64
NEAR, FAR = 3, 9  # within NEAR tokens a feature says where it stands; up to FAR only on which side
GIST, SUFFIX, CLASS, SECOND_CLASS, BAG_GIST, BAG_CLASS, OWN_CLASS, OWN_WORD = range(8)
STOP_KEY = hash_of(STOP)


class EndingRows:
    """Fills `rows[:count]`."""

    def __init__(self, model: Model, row_count: int) -> None:
        self.store, self.row_count = model.store, row_count
        alphabet, plain = model.settings["alphabet"], model.settings["plain"]
        self.plain = bytes([0, *(alphabet.index(letter) + 1 for letter in plain), *range(len(plain) + 1, 256)])
        self.common_word: float = model.weights["common_word"]
        self.rows = array("i", [0]) * MOST_FEATURES
        self.count = 0

    def of_context(self, words: list[Word], place: int) -> None:
        self.count = 0
        word = words[place]
        if word.confusion:  # which of its group was typed is the answer, so it is not shown
            self.add(GIST, 0, word.confusion)
            self.add(CLASS, 0, word.confusion)
        else:
            self.add(GIST, 0, self.gist(word))
            self.add(CLASS, 0, word.first_class << 12 | word.second_class)
        self.add_side(words, place, -1)
        self.add_side(words, place, 1)

    def add_side(self, words: list[Word], place: int, step: int) -> None:
        for distance in range(1, FAR + 1):
            offset = step * distance
            if not 0 <= place + offset < len(words):
                break
            word = words[place + offset]
            if distance <= NEAR:
                self.add(CLASS, offset, word.first_class)
                if word.second_class:
                    self.add(SECOND_CLASS, offset, word.second_class)
            else:
                self.add(BAG_CLASS, step, word.first_class)
            if distance == 1 or (distance == 2 and step < 0):
                self.add(GIST, offset, self.gist(word))
                self.add(SUFFIX, offset, self.folded(word, max(len(word.text) - 3, 0), 1))
            elif word.initial:
                self.add(BAG_GIST, step, self.gist(word))
            if word.key == STOP_KEY:
                break

    def gist(self, word: Word) -> int:
        """A common word, or else its suffix."""
        if word.first_prior <= self.common_word:
            return self.folded(word, 0, 2)
        return self.folded(word, max(len(word.text) - 3, 0), 1)

    def folded(self, word: Word, start: int, key: int) -> int:
        """The hash of its letters from `start` on, without their diacritics."""
        if not word.initial:  # a sign
            return word.key
        for at in range(start, len(word.text) if self.store.can_spell(word.text) else 0):
            key = mix(key, self.plain[self.store.code(word.text[at])])
        return key

    def of_variant(self, variant: Candidate) -> None:
        self.count = 0
        self.add(OWN_CLASS, 0, variant.word_class)
        if variant.prior <= self.common_word:
            self.add(OWN_WORD, 0, variant.key)

    def listed(self) -> list[int]:
        return [self.rows[feature] for feature in range(self.count)]

    def add(self, kind: int, offset: int, value: int) -> None:
        self.rows[self.count] = (mix(mix(0, kind << 8 | (offset + FAR)), value) >> 16) % self.row_count
        self.count += 1


class Endings:
    def __init__(self, model: Model, file: TableFile) -> None:
        weights = model.weights
        self.name = "endings"
        self.reach: float = weights["decoder_beam"] + weights["endings_reach"]
        self.weight: float = weights["endings"]
        self.table = file.table("endings")
        self.weights = self.table.view.cast("B").cast("b")
        self.width: int = file.meta["endings_width"]
        self.features = EndingRows(model, 4 * self.table.size // self.width)
        self.scale: float = file.meta["endings_scale"] ** 2
        self.hidden = array("i", [0]) * self.width

    def rescore(self, lattice: Lattice) -> list[float]:
        costs = list(lattice.costs)
        for choice in lattice.choices:
            if self.is_close(lattice, choice):
                self.look(lattice.places.words, choice.place)
                self.shift(lattice, choice, costs)
        return costs

    def is_close(self, lattice: Lattice, choice: Choice) -> bool:
        limit, count = lattice.cost(lattice.cheapest(choice.first, lattice.alone_until(choice))) + self.reach, 0
        for option in range(choice.first, choice.end):
            count += lattice.option(option).candidate.variant and lattice.cost(option) <= limit
        return count > 1

    def shift(self, lattice: Lattice, choice: Choice, costs: list[float]) -> None:
        """Move cost among the variants, keeping their joint probability."""
        before = after = 0.0
        for option in range(choice.first, choice.end):
            variant = lattice.option(option).candidate
            if variant.variant:
                costs[option] = score = min(max(self.score(variant), -50.0), 50.0)
                before += exp(-variant.prior)
                after += exp(score - variant.prior)
        for option in range(choice.first, choice.end):
            if lattice.option(option).candidate.variant:
                score = costs[option]
                costs[option] = lattice.cost(option) - self.weight * (score - log(after / before))

    def look(self, words: list[Word], place: int) -> None:
        """Take in the context of `words[place]`."""
        features, hidden, weights, width = self.features, self.hidden, self.weights, self.width
        features.of_context(words, place)
        for unit in range(width):
            hidden[unit] = 0
        for feature in range(features.count):
            row = self.checked(features.rows[feature])
            for unit in range(width):
                hidden[unit] += weights[row + unit]
        for unit in range(width):
            hidden[unit] = max(hidden[unit], 0)

    def score(self, variant: Candidate) -> float:
        """What the last context adds to the variant's log probability, up to a constant."""
        features, hidden, weights, width = self.features, self.hidden, self.weights, self.width
        features.of_variant(variant)
        total = 0
        for feature in range(features.count):
            row = self.checked(features.rows[feature])
            for unit in range(width):
                total += hidden[unit] * weights[row + unit]
        return total * self.scale

    def checked(self, row: int) -> int:
        self.table.need(row * self.width // 4)
        return row * self.width
