"""The sliding-window detector: only characters that the n-grams find unusually dear are searched.

Each window of two or more symbols, up to the model's order, has a mean cost, and a place scores the mean of the
windows over it. A suspect is a place whose score is above the sentence's mean by some mean absolute deviations.
Its candidates are ranked by the sentence's perplexity, lowest first, with the cost of the error added.
"""

from math import exp
from statistics import fmean

from spellcorr.chinese.base import CharacterMethod
from spellcorr.chinese.candidates import Rewrite
from spellcorr.errors import SpellcorrError
from spellcorr.methods.base import Setup


def window_scores(costs: list[float], order: int) -> list[float]:
    covering: list[list[float]] = [[] for _ in costs]
    for size in range(min(2, len(costs)), order + 1):
        for start in range(len(costs) - size + 1):
            score = sum(costs[start : start + size]) / size
            for scores in covering[start : start + size]:
                scores.append(score)
    return [sum(scores) / len(scores) for scores in covering]


def suspects(scores: list[float], deviations: float) -> list[int]:
    mean = fmean(scores)
    spread = fmean([abs(score - mean) for score in scores])
    return [place for place, score in enumerate(scores) if score - mean > deviations * spread]


class Window(CharacterMethod):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if self.scorer.general is None:
            raise SpellcorrError("the method window needs the n-grams; leave out --no-bigrams")
        self.ngrams = self.scorer.general
        weights = self.model.weights
        self.deviations: float = weights["window_deviations"]
        self.slope, self.bias = weights["window_confidence"]

    def weigh(self, start: int, end: int, others: list[Rewrite]) -> list[Rewrite]:
        costs = [self.ngrams.costs[place] for place in range(1, self.sentence.size)]
        found = []
        for place in suspects(window_scores(costs, self.ngrams.order), self.deviations) if costs else ():
            if start <= place + 1 < end:
                found += self.scorer.shortlist(place + 1, place + 2)
        odds = [exp(self.slope * candidate.merit + self.bias) for candidate in found]
        for candidate, own in zip(found, odds, strict=True):
            near = (each for other, each in zip(found, odds, strict=True) if abs(other.start - candidate.start) < 2)
            candidate.probability = own / (1 + sum(near))
        return found
