"""A character n-gram model in back-off form, and a sentence's costs under it.

    NAME1, NAME2...   hashed, ordered: an n-gram -> the cost of its last symbol, in eighths of a nat
    NAME1_backoffs... for each slot, the cost of backing off after that n-gram, in 1/16 of a nat

Whatever is in a table has its beginning and its end in the table below, so a lookup stops at the first miss.
"""

from array import array
from typing import Any

from spellcorr.chinese.sentence import ROOM, Sentence
from spellcorr.storage.hashed import home_of, mix, ordered_slot_of
from spellcorr.storage.table import TableFile

HIGHEST = 4  # order


class Ngrams:
    """After `read`, `costs` and `depths` (the longest n-gram found) go by place in the sentence.

    `trial` fills the same from place TRIAL on, so a candidate is scored without disturbing them.
    """

    def __init__(self, file: TableFile, name: str, sentence: Sentence, weights: dict[str, Any]) -> None:
        self.unseen: float = weights["unseen_symbol"]
        self.cheap: float = weights["cheap_symbol"]
        self.order: int = file.meta["orders"][name]
        self.tables = [file.table(f"{name}{n}") for n in range(1, self.order + 1)]
        self.backoff_tables = [file.table(f"{name}{n}_backoffs") for n in range(1, self.order)]
        self.sentence = sentence
        self.taught: dict[int, float] = {}  # by hash: the costs of the user's bigrams and trigrams
        self.trial_row = ROOM
        self.costs = array("d", [0.0]) * (ROOM + 2 * HIGHEST)
        self.depths = array("i", [0]) * len(self.costs)
        self.slots = array("q", [0]) * (len(self.costs) * HIGHEST)
        self.warmth = 0

    def read(self) -> None:
        self.step(0, self.trial_row + 2 * HIGHEST - 1, 0)  # no trial reaches that row, so it is an empty context
        for place in range(1, self.sentence.size):
            self.step(place, place - 1, place)

    def warm(self, place: int, points: array[int], count: int) -> None:
        """Touch the bigrams of these candidates, so that the processor waits for memory once, not for each."""
        table, key = self.tables[1], self.sentence.key(place - 1, place)
        empty, after = self.sentence.key(0, 0), self.sentence.points[min(place + 1, self.sentence.size - 1)]
        for number in range(count):
            self.warmth ^= table.cells[home_of(mix(key, points[number]), table.size)]
            self.warmth ^= table.cells[home_of(mix(mix(empty, points[number]), after), table.size)]

    def step(self, place: int, before: int, row: int) -> float:
        """The cost of the symbol at `place`, in the context that row `before` holds. Fills `row`."""
        cost, depth, known = self.unseen, 0, min(self.depths[before], self.order - 1)
        while depth <= known:
            table = self.tables[depth]
            slot = ordered_slot_of(table, self.sentence.key(place - depth, place + 1))
            if slot < 0:
                break
            cost = (table.cells[slot] & 255) / 8.0
            self.slots[row * HIGHEST + depth] = slot
            depth += 1
        for longer in range(max(depth - 1, 0), known):
            table = self.backoff_tables[longer]
            cost += table.octet(self.slots[before * HIGHEST + longer]) / 16.0
        if self.taught:
            for start in range(max(place - 2, 0), place):
                cost = min(cost, self.taught.get(self.sentence.key(start, place + 1), cost))
        self.costs[row], self.depths[row] = cost, depth
        return cost

    def trial(self, start: int, end: int, least: float) -> float:
        """How much cheaper the sentence is now that `start:end` was rewritten. Very low if short of `least`."""
        stop = min(end + self.order - 1, self.sentence.size)
        gain = 0.0
        for place in range(start, stop):
            gain += self.costs[place]
        before = start - 1
        for place in range(start, stop):
            if gain - self.cheap * (stop - place) < least:
                return -1000.0
            row = self.trial_row + place - start
            gain -= self.step(place, before, row)
            before = row
        return gain
