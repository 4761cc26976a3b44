"""Asks the context network how well the typed characters fit their places, and how well their candidates would.

It costs far more than the n-grams do, so it is given only the close calls, and reads only the symbols near them.
"""

from array import array

from spellcorr.chinese.candidates import Rewrite
from spellcorr.chinese.sentence import ROOM, Sentence
from spellcorr.ranking.network import ContextNetwork
from spellcorr.storage.hashed import mix
from spellcorr.storage.table import TableFile


class Fits:
    """A *fit* is the log of how much likelier a character is in a place than anywhere.

    `measure` fills `typed`, by place, for the candidates' places and those beside them. It gives each candidate its
    `fit_gain`, over what was typed.
    """

    def __init__(self, file: TableFile, sentence: Sentence, reach: int) -> None:
        self.network, self.sentence, self.reach = ContextNetwork(file), sentence, reach
        self.typed = array("d", [0.0]) * (ROOM + 1)
        self.offset = 0  # the place of the first symbol that the network has read

    def measure(self, candidates: list[Rewrite]) -> None:
        """The candidates must come in the order of their places."""
        first = 0
        for number in range(1, len(candidates) + 1):
            if number == len(candidates) or not self.shares_window(
                candidates[first], candidates[number - 1], candidates[number]
            ):
                self.measure_window(candidates[first:number])
                first = number

    def shares_window(self, first: Rewrite, last: Rewrite, candidate: Rewrite) -> bool:
        """Whether reading on to the candidate is less work than starting afresh."""
        within = candidate.start - first.start + 2 * self.reach + 4 <= self.network.room
        return within and candidate.start - last.start <= self.reach + 3

    def measure_window(self, candidates: list[Rewrite]) -> None:
        first, last = candidates[0], candidates[len(candidates) - 1]
        size = self.sentence.size
        self.read(max(first.start - 1, 1), min(last.start + 3, size))
        self.typed[size] = 0.0
        for candidate in candidates:
            candidate.fit_gain = 0.0
        for place in range(max(first.start - 1, 1), min(last.start + 3, size)):
            looked = False
            for candidate in candidates:
                if candidate.start - 1 <= place <= candidate.end:
                    if not looked:
                        self.network.look(place - self.offset, place - self.offset)
                        self.typed[place], looked = self.fit(self.sentence.points[place]), True
                    if candidate.start <= place < candidate.end:
                        candidate.fit_gain += self.fit(candidate.point(place)) - self.typed[place]
        for candidate in candidates:
            if candidate.second:
                candidate.fit_gain = (candidate.fit_gain - self.gain_back(candidate)) / 2

    def gain_back(self, candidate: Rewrite) -> float:
        """Two characters can be changed in either order. The second step of each starts from the other's change."""
        gain = 0.0
        candidate.swap(self.sentence)
        self.read(candidate.start, candidate.end)
        for place in range(candidate.start, candidate.end):
            self.network.look(place - self.offset, place - self.offset)
            gain += self.fit(candidate.point(place)) - self.fit(self.sentence.points[place])
        candidate.swap(self.sentence)
        return gain

    def read(self, start: int, end: int) -> None:
        """What is needed to look at the places in `start:end`."""
        self.offset = max(start - self.reach, 0)
        count = min(end + self.reach, self.sentence.size) - self.offset
        self.network.clear(count)
        for token in range(count):
            self.network.add(token, self.sentence.key(self.offset + token, self.offset + token + 1), 2)
        self.network.read(count, start - self.offset, end - 1 - self.offset)

    def fit(self, point: int) -> float:
        self.network.add(-1, mix(self.sentence.key(0, 0), point), 1)
        return self.network.score()
