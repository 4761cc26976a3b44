"""What may have been meant in place of a character, or of two.

confusions        hashed, for its slots alone. The key is a typed character, two typed characters, or two sounds.
confusion_rows    for each slot, the cell where its rivals start; then the end of the last
confusion_cells   for one character: its code point (16 bits) | the cost of the slip, in eighths of a nat (8) |
                  how often it was seen (3) | likeness of sound (3) | likeness of shape (2)
                  for two: their code points (16 each)
"""

from array import array

from spellcorr.chinese.script import Script
from spellcorr.chinese.sentence import Sentence
from spellcorr.storage.hashed import mix, slot_of
from spellcorr.storage.table import TableFile

MOST = 1024  # rivals in one place
WORD_SLIP = 9.0  # the cost of typing a word for another that sounds the same
SEEN_WORD_SLIP = 6.0  # or for one that it has been typed for
SAME_SYLLABLE = 4  # a likeness of sound; they go from 0 for none to 5 for the same tone too


def sounds_key(first: int, second: int) -> int:
    return mix(mix(1 << 40, first), second)


def pack_likeness(seen: int, sound: int, shape: int) -> int:
    return min(seen.bit_length(), 7) << 5 | sound << 2 | shape


class Rival:
    """Symbols `start:end` of a sentence, rewritten as `first` and, if they are two, `second`."""

    def __init__(self, start: int, first: int, second: int, slip: float, likeness: int) -> None:
        self.start, self.end = start, start + (2 if second else 1)
        self.first, self.second = first, second
        self.slip = slip  # minus the log of P(typed | meant)
        self.likeness = likeness  # the last byte of its cell
        self.merit = 0.0  # the log of its odds against what was typed, by a first reckoning
        self.probability = 0.0

    def swap(self, sentence: Sentence) -> None:
        """Exchange its characters with those in the sentence. Doing so again puts them back."""
        self.first, sentence.points[self.start] = sentence.points[self.start], self.first
        if self.second:
            self.second, sentence.points[self.start + 1] = sentence.points[self.start + 1], self.second


class Rivals:
    """`find` lists a place's rivals, without making an object of each. `load` makes one of them `current`."""

    def __init__(self, file: TableFile, script: Script, sentence: Sentence) -> None:
        self.script, self.sentence = script, sentence
        self.index = file.table("confusions")
        self.rows = file.table("confusion_rows")
        self.cells = file.table("confusion_cells")
        # The user's own, under the same keys as the model's. Any character of a sound is under `sounds_key(it, 0)`.
        self.taught: dict[int, list[tuple[int, int, float, int]]] = {}
        self.firsts, self.seconds = array("i", [0]) * MOST, array("i", [0]) * MOST
        self.slips, self.likenesses = array("d", [0.0]) * MOST, array("i", [0]) * MOST
        self.count = self.place = 0
        self.current = Rival(0, 0, 0, 0.0, 0)

    def find(self, place: int) -> int:
        """The number of rivals that start at `place`."""
        sentence = self.sentence
        self.count, self.place = 0, place
        if sentence.fixed[place]:
            return 0
        sound = self.script.sound(sentence.points[place])
        self.add_row(sentence.key(place, place + 1), 0.0, 0)
        self.add_taught(sentence.key(place, place + 1))
        self.add_taught(sounds_key(sound, 0))
        if place + 1 < sentence.size and not sentence.fixed[place + 1]:
            self.add_row(sentence.key(place, place + 2), SEEN_WORD_SLIP, 1 << 5)
            self.add_row(
                sounds_key(sound, self.script.sound(sentence.points[place + 1])), WORD_SLIP, SAME_SYLLABLE << 2
            )
            self.add_taught(sentence.key(place, place + 2))
        return self.count

    def add_row(self, key: int, word_slip: float, likeness: int) -> int:
        slot = slot_of(self.index, key)
        if slot >= 0:
            for at in range(self.rows.cell(slot), self.rows.cell(slot + 1)):
                cell = self.cells.cell(at)
                if word_slip:
                    self.merge(cell >> 16, cell & 0xFFFF, word_slip, likeness)
                else:
                    self.add(cell >> 16, 0, (cell >> 8 & 255) / 8.0, cell & 255)
        return 0

    def add_taught(self, key: int) -> int:
        if self.taught:
            for first, second, slip, likeness in self.taught.get(key, ()):
                self.merge(first, second, slip, likeness)
        return 0

    def merge(self, first: int, second: int, slip: float, likeness: int) -> None:
        """Add a rival, or improve on it if it is there. Each of its characters must be a change."""
        sentence = self.sentence
        if first == sentence.points[self.place] or (second and second == sentence.points[self.place + 1]):
            return
        for number in range(self.count):
            if self.firsts[number] == first and self.seconds[number] == second:
                known = self.likenesses[number]
                self.slips[number] = min(self.slips[number], slip)
                self.likenesses[number] = max(known & 0xE0, likeness & 0xE0) | (known & 31 or likeness & 31)
                return
        self.add(first, second, slip, likeness)

    def add(self, first: int, second: int, slip: float, likeness: int) -> None:
        if self.count < MOST:
            self.firsts[self.count], self.seconds[self.count] = first, second
            self.slips[self.count], self.likenesses[self.count] = slip, likeness
            self.count += 1

    def load(self, number: int) -> Rival:
        rival = self.current
        rival.first, rival.second = self.firsts[number], self.seconds[number]
        rival.start, rival.end = self.place, self.place + (2 if rival.second else 1)
        rival.slip, rival.likeness = self.slips[number], self.likenesses[number]
        return rival

    def keep(self, merit: float) -> Rival:
        """A copy of the current rival."""
        current = self.current
        rival = Rival(current.start, current.first, current.second, current.slip, current.likeness)
        rival.merit = merit
        return rival
