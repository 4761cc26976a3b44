"""Describes a candidate to a classifier: a row of numbers, most of them costs in nats.

    slips   hashed (in language.bin): an error and a symbol beside it, or a source of pairs -> how often that was seen

A model's classifiers were trained on exactly these numbers in this order. To change them is to raise VERSION.
"""

from array import array

from cython.cimports.libc.math import exp, log

from spellcorr.chinese.candidates import Rewrite
from spellcorr.chinese.cloze import Cloze
from spellcorr.chinese.fits import Fits
from spellcorr.chinese.ngrams import Ngrams
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.script import is_han, ratio_in
from spellcorr.ranking.kernel import Perceptron
from spellcorr.storage.hashed import mix, value_of
from spellcorr.storage.table import TableFile

VERSION = 1
ROOM = 128


def error_key(typed: int, meant: int, side: int, neighbour: int) -> int:
    """`typed` and `meant` are hashes. `side` is 0 for the symbol before, 1 for the one after, 2 for a source."""
    return mix(mix(mix(typed, meant), side), neighbour)


class Evidence:
    """Call `survey` for a sentence, then `describe` for each of its candidates. The row is `values[:count]`."""

    def __init__(self, language: TableFile, scorer: SentenceScorer) -> None:
        self.sightings = language.table("slips")
        self.scorer, self.sentence, self.script = scorer, scorer.sentence, scorer.script
        self.sources: int = language.meta["pair_sources"]
        self.values = array("d", [0.0]) * ROOM
        self.count = self.looked = 0
        self.style = self.mean_cost = self.mean_everyday = 0.0
        self.candidates: list[Rewrite] = []

    def survey(self, candidates: list[Rewrite]) -> None:
        sentence, general, everyday = self.sentence, self.scorer.general, self.scorer.everyday
        self.candidates, self.looked = candidates, 0
        self.style = self.mean_cost = self.mean_everyday = 0.0
        for place in range(1, sentence.size):
            share = 1.0 / (sentence.size - 1)
            self.style += share * self.script.style(sentence.points[place])
            if general is not None and everyday is not None:
                self.mean_cost += share * general.costs[place]
                self.mean_everyday += share * (everyday.costs[place] - general.costs[place])

    def row(self) -> list[float]:
        return [self.values[number] for number in range(self.count)]

    def probability(self, classifier: Perceptron) -> float:
        for number in range(min(classifier.width, self.count)):
            classifier.give(number, self.values[number])
        classifier.apply()
        against: float = exp(-classifier.answer(0))
        return 1.0 / (1.0 + against)

    def add(self, value: float) -> None:
        self.values[self.count] = value
        self.count += 1

    def describe(self, candidate: Rewrite) -> None:
        sentence = self.sentence
        self.count = 0
        self.add_error(candidate)
        self.add_competition(candidate, self.candidates, False)
        self.add_place(candidate)
        typed = sentence.key(candidate.start, candidate.end)
        self.add_wording(candidate)
        candidate.swap(sentence)
        self.add_wording(candidate)
        meant = sentence.key(candidate.start, candidate.end)
        self.add_sightings(error_key(typed, meant, 0, self.point(candidate.start - 1)))
        self.add_sightings(error_key(typed, meant, 1, self.point(candidate.end)))
        for source in range(self.sources):
            self.add_sightings(error_key(typed, meant, 2, source))
        if self.scorer.general is not None and self.scorer.everyday is not None:
            self.add_ngrams(self.scorer.general, candidate)
            self.add_ngrams(self.scorer.everyday, candidate)
        candidate.swap(sentence)
        if self.scorer.cloze is not None:
            self.add_cloze(self.scorer.cloze, candidate)

    def point(self, place: int) -> int:
        return self.sentence.points[place] if 0 <= place < self.sentence.size else 0

    def add_error(self, candidate: Rewrite) -> None:
        self.add(candidate.merit)
        self.add(candidate.channel)
        self.add(candidate.end - candidate.start)
        self.add(candidate.likeness >> 5)
        self.add(candidate.likeness >> 5 > 0)
        self.add(candidate.likeness >> 2 & 7)
        self.add(candidate.likeness >> 2 & 7 >= 4)
        self.add(candidate.likeness & 3)

    def add_sightings(self, key: int) -> None:
        seen = value_of(self.sightings, key)
        self.add(seen > 0)
        self.add(log(1.0 + max(seen, 0)))

    def add_competition(self, candidate: Rewrite, others: list[Rewrite], by_network: bool) -> None:
        """The best merit of the other candidates: in its place, and beside it."""
        here = beside = -8.0
        for other in others:
            if other is not candidate and other.start <= candidate.end and candidate.start <= other.end:
                merit = self.network_merit(other) if by_network else other.merit
                if other.start < candidate.end and candidate.start < other.end:
                    here = max(here, merit)
                else:
                    beside = max(beside, merit)
        self.add(here)
        self.add(beside)

    def add_place(self, candidate: Rewrite) -> None:
        """What kind of sentence this is, and whether the place looks like a name, a title or a line's torn end."""
        start, surnames, given = candidate.start, self.script.surnames, self.script.given
        self.add(self.style)
        self.add(self.mean_cost)
        self.add(self.mean_everyday)
        self.add(min(self.sentence.size, 60))
        self.add(start == 1)
        self.add(candidate.end == self.sentence.size)
        self.add(is_han(self.point(start - 1)))
        self.add(is_han(self.point(candidate.end)))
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

    def add_wording(self, candidate: Rewrite) -> None:
        """The word that the place is in, as the sentence now stands, and whether the sentence says the same again."""
        words = self.scorer.words
        self.add(words.through(candidate.start, candidate.end))
        self.add(min(words.word_cost, 24.0))
        self.add(words.end - words.start)
        self.add(words.end - words.start == 1)
        self.add(self.script.rarity(self.point(candidate.start)))
        self.add(self.recurs(candidate.start, candidate.end))
        self.add(self.recurs(candidate.start - 1, candidate.end) or self.recurs(candidate.start, candidate.end + 1))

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

    def add_ngrams(self, ngrams: Ngrams, candidate: Rewrite) -> None:
        self.add(ngrams.trial(candidate.start, candidate.end, -1e9))
        for offset in range(3):
            place, row = candidate.start + offset, ngrams.trial_row + offset
            within = place < min(candidate.end + ngrams.order - 1, self.sentence.size)
            self.add(ngrams.costs[place] if within else 3.0)
            self.add(ngrams.costs[row] if within else 3.0)
            self.add(ngrams.depths[place] if within else 2)
            self.add(ngrams.depths[row] if within else 2)
        self.add(ngrams.costs[candidate.start - 1])
        self.add(ngrams.depths[candidate.start - 1])

    def describe_close_call(self, fits: Fits, candidate: Rewrite, close: list[Rewrite]) -> None:
        """A short row: there are too few close calls to learn again all that the first classifier knows."""
        start = candidate.start
        self.count = 0
        self.add(log((candidate.probability + 1e-4) / (1.0001 - candidate.probability)))
        self.add(candidate.end - start)
        self.add(self.style)
        self.add(self.network_merit(candidate))
        self.add(candidate.fit_gain)
        self.add((fits.typed[start] + fits.typed[candidate.end - 1]) / 2)
        self.add(fits.typed[start - 1])
        self.add(fits.typed[candidate.end])
        self.add_competition(candidate, close, True)

    def network_merit(self, candidate: Rewrite) -> float:
        """The log of its odds against what was typed, by the context network and the cost of the error."""
        merit = candidate.fit_gain - candidate.channel
        for place in range(candidate.start, candidate.end):
            merit += self.script.rarity(self.point(place)) - self.script.rarity(candidate.point(place))
        return merit

    def add_cloze(self, cloze: Cloze, candidate: Rewrite) -> None:
        if self.looked != candidate.start:  # the candidates of one place come together
            cloze.look(candidate.start)
        self.looked = candidate.start
        typed, meant = cloze.score(self.point(candidate.start)), cloze.score(candidate.first)
        if candidate.second:
            self.looked = 0
            cloze.look(candidate.start + 1)
            typed = (typed + cloze.score(self.point(candidate.start + 1))) / 2
            candidate.swap(self.sentence)
            meant = 0.0
            for place in range(candidate.start, candidate.end):
                cloze.look(place)
                meant += cloze.score(self.point(place)) / 2
            candidate.swap(self.sentence)
        self.add(typed)
        self.add(meant)
        self.add(meant - typed)
        self.add(meant - typed - candidate.channel)
