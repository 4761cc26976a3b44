"""What a model of format 1 has for a context network: it guesses a character from the few on each side of it.

    cloze_rows   for each code point below 65,536, its row in the two tables of symbols; 0 for a rare one
    cloze_in     for each symbol, its vector as a neighbour
    cloze_1, _2  the hidden layer and the output
    cloze_out    a layer whose outputs are the symbols' scores

The first two are 16-bit values, and the layers are those of `ranking/kernel.py`.
"""

from spellcorr.chinese.sentence import Sentence
from spellcorr.ranking.kernel import Dense, rectify, values
from spellcorr.storage.table import TableFile

SHIFT = 8


class Cloze:
    """Call `look` for a place, then `score` for each character that might stand there."""

    def __init__(self, file: TableFile, sentence: Sentence) -> None:
        self.sentence = sentence
        self.reach, self.size, hidden, output = file.meta["cloze"]
        self.rows = file.table("cloze_rows").whole("B").cast("h")
        self.vectors = file.table("cloze_in").whole("B").cast("h")
        self.inputs, self.hidden, self.output = values(2 * self.reach * self.size), values(hidden), values(output)
        self.first = Dense(file.table("cloze_1"), [len(self.inputs), hidden, SHIFT])
        self.second = Dense(file.table("cloze_2"), [hidden, output, SHIFT])
        self.answers = Dense(file.table("cloze_out"), [output, 2 * file.table("cloze_out").size // (output + 1), SHIFT])

    def look(self, place: int) -> None:
        sentence, filled = self.sentence, 0
        for other in range(place - self.reach, place + self.reach + 1):
            if other != place:
                at = self.size * self.rows[sentence.points[other if 0 <= other < sentence.size else 0]]
                for unit in range(self.size):
                    self.inputs[filled + unit] = self.vectors[at + unit]
                filled += self.size
        self.first.apply(self.inputs, self.hidden)
        rectify(self.hidden)
        self.second.apply(self.hidden, self.output)

    def score(self, point: int) -> float:
        """The log of the character's probability there, but for a constant."""
        return self.answers.output(self.rows[point], self.output) / 256.0
