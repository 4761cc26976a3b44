"""The survey as a rescorer: it mixes the input's own counts into each known word's prior.

What it means that an unknown word recurs is left to the confidence model, since writers repeat their errors too.
"""

from cython.cimports.libc.math import exp, log

from spellcorr.providers.model import Model
from spellcorr.ranking.lattice import Lattice
from spellcorr.text.survey import Survey

LEAST_WORDS = 5000  # added to the input's, so that one sighting in a short text does not make a word common


class OwnVocabulary:
    def __init__(self, model: Model) -> None:
        weights = model.weights
        self.name = "survey"
        self.share: float = weights["own_vocabulary"]
        self.careful_writer: float = weights["careful_writer"]

    def rescore(self, lattice: Lattice) -> list[float]:
        costs, survey = list(lattice.costs), lattice.places.background.survey
        for choice in lattice.choices:
            word, bare = lattice.places.words[choice.place], False
            for number in range(choice.first + 1, choice.end):
                option = lattice.option(number)
                bare = bare or 0 < option.missing < self.careful_writer
                if option.candidate.rest is None and option.candidate.key != word.key:  # the survey knows no case
                    costs[number] = lattice.cost(number) - self.gain(
                        survey, survey.count(option.candidate.key), option.candidate.prior
                    )
            if word.listed and not bare:  # else the counts are of what was typed for any of its variants
                costs[choice.first] = lattice.cost(choice.first) - self.gain(
                    survey, survey.count(word.key) - 1, word.prior
                )
        return costs

    def gain(self, survey: Survey, count: int, prior: float) -> float:
        return log(1 + self.share * count * exp(prior) / (survey.words + LEAST_WORDS)) if count > 0 else 0.0
