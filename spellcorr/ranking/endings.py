"""A small network that chooses among a word's diacritic variants, which mostly differ in their endings,
and among the words of a confusion group (`their`, `there`).

It sees what n-grams cannot: the words and classes several places to either side, all without their diacritics.
Each feature is hashed to a row of signed bytes (the table `endings` of `bigrams.bin`). The rows of the context
are summed and rectified, and a variant's score is the product of that with its own rows.
"""

from array import array

from spellcorr.candidates import word as words
from spellcorr.candidates.word import Candidate
from spellcorr.storage.hashed import mix
from spellcorr.storage.table import TableFile
from spellcorr.text.tokens import STOP, Token

COMMON = words.COMMON
MOST_FEATURES = 64
NEAR, FAR = 3, 9  # within NEAR tokens a feature says where it stands; up to FAR only on which side
GIST, SUFFIX, CLASS, SECOND_CLASS, BAG_GIST, BAG_CLASS, OWN_CLASS, OWN_WORD = range(8)


class Features:
    """Fills `rows[:count]`."""

    def __init__(self, row_count: int) -> None:
        self.row_count = row_count
        self.rows = array("i", [0]) * MOST_FEATURES
        self.count = 0

    def of_context(self, tokens: list[Token], place: int) -> None:
        self.count = 0
        token = tokens[place]
        word = token.word
        if word.confusion:  # which of its group was typed is the answer, so it is not shown
            self.add(GIST, 0, word.confusion)
            self.add(CLASS, 0, word.confusion)
        else:
            self.add(GIST, 0, word.gist)
            self.add(CLASS, 0, word.first_class << 12 | word.second_class)
        self.add_side(tokens, place, -1)
        self.add_side(tokens, place, 1)

    def add_side(self, tokens: list[Token], place: int, step: int) -> None:
        for distance in range(1, FAR + 1):
            offset = step * distance
            if not 0 <= place + offset < len(tokens):
                break
            token = tokens[place + offset]
            word = token.word
            if distance <= NEAR:
                self.add(CLASS, offset, word.first_class)
                if word.second_class:
                    self.add(SECOND_CLASS, offset, word.second_class)
            else:
                self.add(BAG_CLASS, step, word.first_class)
            if distance == 1 or (distance == 2 and step < 0):
                self.add(GIST, offset, word.gist)
                self.add(SUFFIX, offset, word.suffix)
            elif token.is_word:
                self.add(BAG_GIST, step, word.gist)
            if token.form is STOP:
                break

    def of_variant(self, variant: Candidate) -> None:
        self.count = 0
        self.add(OWN_CLASS, 0, variant.word_class)
        if variant.prior <= COMMON:
            self.add(OWN_WORD, 0, variant.key)

    def listed(self) -> list[int]:
        return [self.rows[feature] for feature in range(self.count)]

    def add(self, kind: int, offset: int, value: int) -> None:
        self.rows[self.count] = (mix(mix(0, kind << 8 | (offset + FAR)), value) >> 16) % self.row_count
        self.count += 1


class Endings:
    def __init__(self, file: TableFile) -> None:
        self.table = file.table("endings")
        self.weights = self.table.view.cast("B").cast("b")
        self.width: int = file.meta["endings_width"]
        self.features = Features(4 * self.table.size // self.width)
        self.scale: float = file.meta["endings_scale"] ** 2
        self.hidden = array("i", [0]) * self.width

    def look(self, tokens: list[Token], place: int) -> None:
        """Take in the context of `tokens[place]`."""
        features, hidden, weights, width = self.features, self.hidden, self.weights, self.width
        features.of_context(tokens, place)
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
