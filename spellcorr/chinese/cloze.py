"""A network that guesses a character from the symbols on both sides of it. It sees further than the n-grams do.

    cloze_rows   for each code point below 65,536, its row in the two tables of symbols; 0 for a rare one
    cloze_in     for each symbol, its vector as a neighbour
    cloze_1, _2  for each unit of the hidden layer (rectified) and of the output: its weights, then its bias
    cloze_out    for each symbol, the weights and the bias that give its score from the output

All are 16-bit integers, in units of 1 / ONE, so every machine gets the same scores.
"""

from array import array

from spellcorr.chinese.sentence import Sentence
from spellcorr.storage.table import Table, TableFile

ONE = 256


class Shorts:
    """A table of rows of `width` 16-bit integers."""

    def __init__(self, table: Table, width: int) -> None:
        self.table, self.width = table, width
        self.values = table.view.cast("B").cast("h")

    def row(self, number: int) -> int:
        """Where the row starts in `values`."""
        self.table.need(number * self.width >> 1)
        return number * self.width

    def apply(self, number: int, vector: array[int]) -> int:
        """The row's weights times the vector, plus its bias."""
        at, total = self.row(number), 0
        for place in range(self.width - 1):
            total += self.values[at + place] * vector[place]
        return (total >> 8) + self.values[at + self.width - 1]  # 2 ** 8 is ONE


class Cloze:
    """Call `look` for a place, then `score` for each character that might stand there."""

    def __init__(self, file: TableFile, sentence: Sentence) -> None:
        self.sentence = sentence
        self.reach, size, hidden, output = file.meta["cloze"]
        self.rows, self.vectors = Shorts(file.table("cloze_rows"), 1), Shorts(file.table("cloze_in"), size)
        self.first = Shorts(file.table("cloze_1"), 2 * self.reach * size + 1)
        self.second = Shorts(file.table("cloze_2"), hidden + 1)
        self.answers = Shorts(file.table("cloze_out"), output + 1)
        self.inputs = array("h", [0]) * (2 * self.reach * size)
        self.hidden, self.output = array("h", [0]) * hidden, array("h", [0]) * output

    def look(self, place: int) -> None:
        sentence, vectors, filled = self.sentence, self.vectors, 0
        for other in range(place - self.reach, place + self.reach + 1):
            if other != place:
                point = sentence.points[other if 0 <= other < sentence.size else 0]
                at = vectors.row(self.rows.values[self.rows.row(point)])
                for unit in range(vectors.width):
                    self.inputs[filled + unit] = vectors.values[at + unit]
                filled += vectors.width
        for unit in range(len(self.hidden)):
            self.hidden[unit] = min(max(self.first.apply(unit, self.inputs), 0), 32767)
        for unit in range(len(self.output)):
            self.output[unit] = min(max(self.second.apply(unit, self.hidden), -32767), 32767)

    def score(self, point: int) -> float:
        """The log of the character's probability there, but for a constant."""
        return self.answers.apply(self.rows.values[self.rows.row(point)], self.output) / 256.0
