"""Describes a rival to the network: a row of numbers, most of them costs in nats.

    slips   hashed (in language.bin): a slip and a symbol beside it, or a source of pairs -> how often that was seen

A model's networks were trained on exactly these numbers in this order. To change them is to raise VERSION.
"""

from array import array

from cython.cimports.libc.math import log

from spellcorr.chinese.candidates import Rival
from spellcorr.chinese.cloze import Cloze
from spellcorr.chinese.ngrams import Ngrams
from spellcorr.chinese.reading import Reading
from spellcorr.chinese.script import is_han, ratio_in
from spellcorr.storage.hashed import mix, value_of
from spellcorr.storage.table import TableFile

VERSION = 1
ROOM = 128


def slip_key(typed: int, meant: int, side: int, neighbour: int) -> int:
    """`typed` and `meant` are hashes. `side` is 0 for the symbol before, 1 for the one after, 2 for a source."""
    return mix(mix(mix(typed, meant), side), neighbour)


class Evidence:
    """Call `survey` for a sentence, then `describe` for each of its rivals. The row is `values[:count]`."""

    def __init__(self, language: TableFile, reading: Reading) -> None:
        self.slips = language.table("slips")
        self.reading, self.sentence, self.script = reading, reading.sentence, reading.script
        self.sources: int = language.meta["pair_sources"]
        self.values = array("d", [0.0]) * ROOM
        self.count = self.looked = 0
        self.style = self.mean_cost = self.mean_everyday = 0.0
        self.rivals: list[Rival] = []

    def survey(self, rivals: list[Rival]) -> None:
        sentence, general, everyday = self.sentence, self.reading.general, self.reading.everyday
        self.rivals, self.looked = rivals, 0
        self.style = self.mean_cost = self.mean_everyday = 0.0
        for place in range(1, sentence.size):
            share = 1.0 / (sentence.size - 1)
            self.style += share * self.script.style(sentence.points[place])
            if general is not None and everyday is not None:
                self.mean_cost += share * general.costs[place]
                self.mean_everyday += share * (everyday.costs[place] - general.costs[place])

    def row(self) -> list[float]:
        return [self.values[number] for number in range(self.count)]

    def add(self, value: float) -> None:
        self.values[self.count] = value
        self.count += 1

    def describe(self, rival: Rival) -> None:
        sentence = self.sentence
        self.count = 0
        self.add_slip(rival)
        self.add_competition(rival)
        self.add_place(rival)
        typed = sentence.key(rival.start, rival.end)
        self.add_wording(rival)
        rival.swap(sentence)
        self.add_wording(rival)
        meant = sentence.key(rival.start, rival.end)
        self.add_precedent(slip_key(typed, meant, 0, self.point(rival.start - 1)))
        self.add_precedent(slip_key(typed, meant, 1, self.point(rival.end)))
        for source in range(self.sources):
            self.add_precedent(slip_key(typed, meant, 2, source))
        if self.reading.general is not None and self.reading.everyday is not None:
            self.add_ngrams(self.reading.general, rival)
            self.add_ngrams(self.reading.everyday, rival)
        rival.swap(sentence)
        if self.reading.cloze is not None:
            self.add_cloze(self.reading.cloze, rival)

    def point(self, place: int) -> int:
        return self.sentence.points[place] if 0 <= place < self.sentence.size else 0

    def add_slip(self, rival: Rival) -> None:
        self.add(rival.merit)
        self.add(rival.slip)
        self.add(rival.end - rival.start)
        self.add(rival.likeness >> 5)
        self.add(rival.likeness >> 5 > 0)
        self.add(rival.likeness >> 2 & 7)
        self.add(rival.likeness >> 2 & 7 >= 4)
        self.add(rival.likeness & 3)

    def add_precedent(self, key: int) -> None:
        seen = value_of(self.slips, key)
        self.add(seen > 0)
        self.add(log(1.0 + max(seen, 0)))

    def add_competition(self, rival: Rival) -> None:
        """The best merit of the other rivals: in its place, and beside it."""
        here = beside = -8.0
        for other in self.rivals:
            if other is rival:
                continue
            if other.start < rival.end and rival.start < other.end:
                here = max(here, other.merit)
            elif other.start <= rival.end and rival.start <= other.end:
                beside = max(beside, other.merit)
        self.add(here)
        self.add(beside)

    def add_place(self, rival: Rival) -> None:
        """What kind of sentence this is, and whether the place looks like a name, a title or a line's torn end."""
        start, surnames, given = rival.start, self.script.surnames, self.script.given
        self.add(self.style)
        self.add(self.mean_cost)
        self.add(self.mean_everyday)
        self.add(min(self.sentence.size, 60))
        self.add(start == 1)
        self.add(rival.end == self.sentence.size)
        self.add(is_han(self.point(start - 1)))
        self.add(is_han(self.point(rival.end)))
        for offset in range(-2, 1):
            self.add(ratio_in(surnames, self.point(start + offset)))
        for offset in range(-1, 2):
            self.add(ratio_in(given, self.point(start + offset)))
        for offset in range(-1, 2):
            self.add(ratio_in(self.script.borrowed, self.point(start + offset)))
        quoted = False
        for place in range(max(start - 8, 1), start):
            point = self.point(place)
            quoted = point == 0x300A or point == 0x201C or (quoted and point != 0x300B and point != 0x201D)  # 《“》”
        self.add(quoted)

    def add_wording(self, rival: Rival) -> None:
        """The word that the place is in, as the sentence now stands, and whether the sentence says the same again."""
        words = self.reading.words
        self.add(words.through(rival.start, rival.end))
        self.add(min(words.word_cost, 24.0))
        self.add(words.end - words.start)
        self.add(words.end - words.start == 1)
        self.add(self.script.rarity(self.point(rival.start)))
        self.add(self.recurs(rival.start, rival.end))
        self.add(self.recurs(rival.start - 1, rival.end) or self.recurs(rival.start, rival.end + 1))

    def recurs(self, start: int, end: int) -> bool:
        if not (is_han(self.point(start)) and is_han(self.point(end - 1))):
            return False
        for other in range(1, self.sentence.size - (end - start) + 1):
            length = 0
            while start + length < end and self.point(other + length) == self.point(start + length):
                length += 1
            if start + length == end and other != start:
                return True
        return False

    def add_ngrams(self, ngrams: Ngrams, rival: Rival) -> None:
        self.add(ngrams.trial(rival.start, rival.end, -1e9))
        for offset in range(3):
            place, row = rival.start + offset, ngrams.trial_row + offset
            within = place < min(rival.end + ngrams.order - 1, self.sentence.size)
            self.add(ngrams.costs[place] if within else 3.0)
            self.add(ngrams.costs[row] if within else 3.0)
            self.add(ngrams.depths[place] if within else 2)
            self.add(ngrams.depths[row] if within else 2)
        self.add(ngrams.costs[rival.start - 1])
        self.add(ngrams.depths[rival.start - 1])

    def add_cloze(self, cloze: Cloze, rival: Rival) -> None:
        if self.looked != rival.start:  # the rivals of one place come together
            cloze.look(rival.start)
        self.looked = rival.start
        typed, meant = cloze.score(self.point(rival.start)), cloze.score(rival.first)
        if rival.second:
            self.looked = 0
            cloze.look(rival.start + 1)
            typed = (typed + cloze.score(self.point(rival.start + 1))) / 2
            rival.swap(self.sentence)
            meant = 0.0
            for place in range(rival.start, rival.end):
                cloze.look(place)
                meant += cloze.score(self.point(place)) / 2
            rival.swap(self.sentence)
        self.add(typed)
        self.add(meant)
        self.add(meant - typed)
        self.add(meant - typed - rival.slip)
