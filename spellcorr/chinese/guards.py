"""Fixes the characters that must stay whatever the models say: other scripts, numbers, names and parts of paths."""

from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.script import is_han, ratio_in
from spellcorr.providers.model import Model

LONGEST_NAME = 12  # characters further than this from a slash or the like are prose again
JOINERS = "/\\_=@"


class Guards:
    def __init__(self, scorer: SentenceScorer, model: Model) -> None:
        self.script, self.sentence, self.words = scorer.script, scorer.sentence, scorer.words
        self.numerals: str = model.settings["numerals"]
        weights = model.weights
        self.foreign_share: float = weights["foreign_share"]
        self.foreign_reach: int = weights["foreign_reach"]
        self.name_odds: float = weights["name_odds"]
        self.surname_odds: float = weights["surname_odds"]
        self.borrowed_odds: float = weights["borrowed_odds"]
        self.borrowed_inside: float = weights["borrowed_inside"]
        self.borrowed_last: float = weights["borrowed_last"]

    def is_foreign(self, line: str) -> bool:
        foreign = letters = 0
        for letter in line:
            letters += is_han(ord(letter))
            foreign += self.script.is_foreign(ord(letter))
        return foreign > self.foreign_share * letters

    def apply(self, prose: str) -> None:
        sentence = self.sentence
        for place in range(1, sentence.size):
            point = sentence.points[place]
            if self.script.is_foreign(ord(prose[sentence.starts[place]])):
                sentence.fix(place - self.foreign_reach, place + self.foreign_reach + 1)
            if self.is_numeral(point) and self.is_numeral(sentence.points[place - 1]):
                sentence.fix(place - 1, place + 1)
            if self.is_in_path(prose, sentence.starts[place], sentence.ends[place]):
                sentence.fix(place, place + 1)

    def fix_names(self) -> None:
        """Once the words are read: characters from a word's edge on that are far likelier in a name than elsewhere."""
        sentence, script = self.sentence, self.script
        for start in range(1, sentence.size):
            if not self.words.is_edge(start):
                continue
            native = ratio_in(script.surnames, sentence.points[start])
            surname = native > self.surname_odds
            for end in range(start + 2, min(start + 3, sentence.size) + 1):
                native += ratio_in(script.given, sentence.points[end - 1])
                if surname and native > self.name_odds and self.words.is_edge(end):
                    sentence.fix(start, end)
            borrowed = 0.0
            for end in range(start + 1, min(start + LONGEST_NAME, sentence.size) + 1):
                odds = ratio_in(script.borrowed, sentence.points[end - 1])
                borrowed += odds
                if borrowed <= 0 or odds < self.borrowed_inside:
                    break
                if borrowed > self.borrowed_odds and odds > self.borrowed_last:
                    sentence.fix(start, end)

    def is_numeral(self, point: int) -> bool:
        for numeral in self.numerals:  # noqa: SIM110 (a generator does not compile here)
            if ord(numeral) == point:
                return True
        return False

    def is_in_path(self, prose: str, start: int, end: int) -> bool:
        """Whether the characters' run is part of a path, an address, an identifier or a file's name."""
        for _ in range(LONGEST_NAME):
            start -= start > 0 and is_han(ord(prose[start - 1]))
            end += end < len(prose) and is_han(ord(prose[end]))
        if (start > 0 and prose[start - 1] in JOINERS) or (end < len(prose) and prose[end] in JOINERS):
            return True
        return end + 1 < len(prose) and prose[end] == "." and "a" <= prose[end + 1].lower() <= "z"
