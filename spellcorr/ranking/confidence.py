"""Turns the costs of a choice into probabilities, as Whitelaw et al. (2009) do.

Two logistic models answer two questions: is the typed word wrong, and if so, is the best candidate the right word?
The `margin` classifier sees one difference of costs for each. The `logistic` one sees all that `features.py` gives.
"""

from array import array

from cython.cimports.libc.math import exp

from spellcorr.errors import ModelError
from spellcorr.ranking.features import GROUPS, describe
from spellcorr.ranking.lattice import Choice, Lattice

CLASSIFIERS = ("logistic", "margin")


class ConfidenceModel:
    """`coefficients`: for each group, those of the first question and then of the second, in the order of `names`."""

    def __init__(self, names: list[str], coefficients: list[list[list[float]]]) -> None:
        self.questions = [dict(zip(names, each, strict=True)) for group in coefficients for each in group]
        if len(self.questions) != 2 * len(GROUPS):
            raise ModelError("the model's classifiers do not fit this spellcorr; build the model again")
        self.width = 0

    def probabilities(self, lattice: Lattice, choice: Choice, best: int) -> tuple[float, float]:
        """That the word is wrong, and that the option `best` mends it."""
        names: list[str] | None = None if self.width else []
        features = describe(lattice, choice, best, names)
        if names is not None:
            self.arrange(names)
        wrong = right = 0.0
        at = 2 * features.group * self.width
        for number in range(self.width):
            wrong += self.coefficients[at + number] * features.values[number]
            right += self.coefficients[at + self.width + number] * features.values[number]
        return sigmoid(wrong), sigmoid(wrong) * sigmoid(right)

    def arrange(self, names: list[str]) -> None:
        """Put the coefficients in the order in which the features come."""
        if unknown := self.questions[0].keys() - names:
            raise ModelError(f"the model weighs {min(unknown)!r}, which this spellcorr lacks; upgrade spellcorr")
        self.coefficients = array("d", [question.get(name, 0.0) for question in self.questions for name in names])
        self.width = len(names)


def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50.0)))
