"""What may have been meant in place of a character, or of two.

The candidates are rows of `storage/rows.py`, under a typed character, two typed characters, or two sounds. A cell is:

    for one character   its code point (16 bits) | the cost of the error, in eighths of a nat (8) |
                        how often it was seen (3) | likeness of sound (3) | likeness of shape (2)
    for two             their code points (16 each)
"""

from array import array

from spellcorr.chinese.script import Script
from spellcorr.chinese.sentence import Sentence
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import mix
from spellcorr.storage.rows import Rows

MOST = 1024  # candidates in one place
SAME_SYLLABLE = 4  # a likeness of sound; they go from 0 for none to 5 for the same tone too


def sounds_key(first: int, second: int) -> int:
    return mix(mix(1 << 40, first), second)


def pack_likeness(seen: int, sound: int, shape: int) -> int:
    return min(seen.bit_length(), 7) << 5 | sound << 2 | shape


class Rewrite:
    """A candidate: symbols `start:end` of a sentence, rewritten as `first` and, if they are two, `second`."""

    def __init__(self, start: int, first: int, second: int, channel: float, likeness: int) -> None:
        self.start, self.end = start, start + (2 if second else 1)
        self.first, self.second = first, second
        self.channel = channel  # minus the log of P(typed | meant)
        self.likeness = likeness  # the last byte of its cell
        self.merit = 0.0  # the log of its odds against what was typed, by a first reckoning
        self.fit_gain = 0.0  # how much better the context network finds it to fit: see `fits.py`
        self.probability = 0.0

    def point(self, place: int) -> int:
        return self.first if place == self.start else self.second

    def swap(self, sentence: Sentence) -> None:
        """Exchange its characters with those in the sentence. Doing so again puts them back."""
        self.first, sentence.points[self.start] = sentence.points[self.start], self.first
        if self.second:
            self.second, sentence.points[self.start + 1] = sentence.points[self.start + 1], self.second


class CandidateFinder:
    """`find` lists a place's candidates, without making an object of each. `load` makes one of them `current`."""

    def __init__(self, model: Model, script: Script, sentence: Sentence) -> None:
        weights = model.weights
        self.word_error: float = weights["word_error"]
        self.seen_word_error: float = weights["seen_word_error"]
        self.script, self.sentence = script, sentence
        self.rows = Rows(model.language, "confusion", index="confusions")
        # The user's own, under the same keys as the model's. Any character of a sound is under `sounds_key(it, 0)`.
        self.taught: dict[int, list[tuple[int, int, float, int]]] = {}
        self.firsts, self.seconds = array("i", [0]) * MOST, array("i", [0]) * MOST
        self.channels, self.likenesses = array("d", [0.0]) * MOST, array("i", [0]) * MOST
        self.count = self.place = 0
        self.current = Rewrite(0, 0, 0, 0.0, 0)

    def find(self, place: int) -> int:
        """The number of candidates that start at `place`."""
        sentence = self.sentence
        self.count, self.place = 0, place
        if sentence.fixed[place]:
            return 0
        sound = self.script.sound(sentence.points[place])
        self.add_row(sentence.key(place, place + 1), 0.0, 0)
        self.add_taught(sentence.key(place, place + 1))
        self.add_taught(sounds_key(sound, 0))
        if place + 1 < sentence.size and not sentence.fixed[place + 1]:
            self.add_row(sentence.key(place, place + 2), self.seen_word_error, 1 << 5)
            self.add_row(
                sounds_key(sound, self.script.sound(sentence.points[place + 1])), self.word_error, SAME_SYLLABLE << 2
            )
            self.add_taught(sentence.key(place, place + 2))
        return self.count

    def add_row(self, key: int, word_cost: float, likeness: int) -> int:
        """Without a `word_cost` the row is of single characters, whose cells have their own cost and likeness."""
        start, end = self.rows.span(key)
        for at in range(start, end):
            cell = self.rows.cells.cell(at)
            if word_cost:
                self.merge(cell >> 16, cell & 0xFFFF, word_cost, likeness)
            else:
                self.add(cell >> 16, 0, (cell >> 8 & 255) / 8.0, cell & 255)
        return 0

    def add_taught(self, key: int) -> int:
        if self.taught:
            for first, second, channel, likeness in self.taught.get(key, ()):
                self.merge(first, second, channel, likeness)
        return 0

    def merge(self, first: int, second: int, channel: float, likeness: int) -> None:
        """Add a candidate, or improve on it if it is there. Each of its characters must be a change."""
        sentence = self.sentence
        if first == sentence.points[self.place] or (second and second == sentence.points[self.place + 1]):
            return
        for number in range(self.count):
            if self.firsts[number] == first and self.seconds[number] == second:
                known = self.likenesses[number]
                self.channels[number] = min(self.channels[number], channel)
                self.likenesses[number] = max(known & 0xE0, likeness & 0xE0) | (known & 31 or likeness & 31)
                return
        self.add(first, second, channel, likeness)

    def add(self, first: int, second: int, channel: float, likeness: int) -> None:
        if self.count < MOST:
            self.firsts[self.count], self.seconds[self.count] = first, second
            self.channels[self.count], self.likenesses[self.count] = channel, likeness
            self.count += 1

    def load(self, number: int) -> Rewrite:
        candidate = self.current
        candidate.first, candidate.second = self.firsts[number], self.seconds[number]
        candidate.start, candidate.end = self.place, self.place + (2 if candidate.second else 1)
        candidate.channel, candidate.likeness = self.channels[number], self.likenesses[number]
        return candidate

    def keep(self, merit: float) -> Rewrite:
        """A copy of the current candidate."""
        current = self.current
        candidate = Rewrite(current.start, current.first, current.second, current.channel, current.likeness)
        candidate.merit = merit
        return candidate
