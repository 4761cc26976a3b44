"""Turns the costs of a choice into probabilities, as Whitelaw et al. (2009) do.

Two logistic models answer two questions: is the typed word wrong, and if so, is the best candidate the right word?
The `margin` classifier sees one difference of costs for each. The `logistic` one sees all that `features.py` gives,
and in a model that has a context network a small network adds to its two answers what no sum of features could say.
Its layers are the tables `MODE_1`, `MODE_2`... of `language.bin`. It reads the features, and then a 1 for their group.
"""

from array import array

from cython.cimports.libc.math import exp

from spellcorr.candidates.channel import RESPELT
from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.providers.model import Model
from spellcorr.ranking.features import GROUPS, Features, describe
from spellcorr.ranking.kernel import Dense, Perceptron
from spellcorr.ranking.lattice import Choice, Lattice

CLASSIFIERS = ("logistic", "margin")


class ConfidenceModel:
    """`coefficients`: for each group, those of the first question and then of the second, in the order of `names`."""

    def __init__(self, names: list[str], coefficients: list[list[list[float]]], layers: list[Dense]) -> None:
        self.names = names
        self.coefficients = array("d", [value for group in coefficients for question in group for value in question])
        if len(self.coefficients) != 2 * len(GROUPS) * len(names):
            raise ModelError("the model's classifiers do not fit this spellcorr; build the model again")
        self.sources = array("i", [-1]) * len(names)  # for each name, where its feature comes
        self.network = Perceptron(layers) if layers else None

    def probabilities(self, lattice: Lattice, choice: Choice, best: int) -> tuple[float, float]:
        """That the word is wrong, and that the option `best` mends it."""
        if lattice.option(best).candidate.faults & RESPELT:  # by a rule, whose cost says it all
            sure = sigmoid(lattice.before("n-grams", choice.first) - lattice.before("n-grams", best))
            return sure, sure
        names: list[str] | None = [] if self.sources[0] < 0 else None
        features = describe(lattice, choice, best, names)
        if names is not None:
            self.find_sources(names)
        wrong, right = (0.0, 0.0) if self.network is None else self.refinements(self.network, features)
        width = len(self.sources)
        at = 2 * features.group * width
        for number in range(width):
            wrong += self.coefficients[at + number] * features.values[self.sources[number]]
            right += self.coefficients[at + width + number] * features.values[self.sources[number]]
        return sigmoid(wrong), sigmoid(wrong) * sigmoid(right)

    def find_sources(self, names: list[str]) -> None:
        if unknown := set(self.names) - set(names):
            raise ModelError(f"the model weighs {min(unknown)!r}, which this spellcorr lacks; upgrade spellcorr")
        self.sources = array("i", map(names.index, self.names))

    def refinements(self, network: Perceptron, features: Features) -> tuple[float, float]:
        width = len(self.sources)
        for number in range(width):
            network.give(number, features.values[self.sources[number]])
        for number in range(width, network.width):
            network.give(number, number - width == features.group)
        network.apply()
        return network.answer(0), network.answer(1)


def confidence_model(model: Model, mode: str, classifier: str | None) -> ConfidenceModel:
    """`mode` is the context that it was trained with: "network", "context" for the n-grams, or "alone"."""
    classifier = classifier or model.settings["classifier"]
    if classifier not in CLASSIFIERS:
        raise SpellcorrError(f"no classifier {classifier!r}; choose from: {', '.join(CLASSIFIERS)}")
    shapes = model.settings["confidence_layers"].get(mode, []) if classifier == "logistic" else []
    layers = [Dense(model.language.table(f"{mode}_{number}"), shape) for number, shape in enumerate(shapes, 1)]
    return ConfidenceModel(model.settings["features"], model.settings["confidence"][mode][classifier], layers)


def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50.0)))
