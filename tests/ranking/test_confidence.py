from math import exp

import pytest
from stages import lattice_of, method

from spellcorr import ModelError
from spellcorr.ranking.confidence import ConfidenceModel
from spellcorr.ranking.features import GROUPS, describe


@pytest.fixture(scope="module")
def choice():
    """A lattice, its one choice, and the best option."""
    lattice = lattice_of(method(), "pszyszedł")
    (choice,) = lattice.choices
    return lattice, choice, lattice.cheapest(choice.first + 1, choice.end)


def weighing(names, wrong, right):
    return ConfidenceModel(names, [[wrong, right]] * len(GROUPS), [])


def test_the_confidence_is_the_product_of_two_logistic_models(choice):
    wrong, confidence = weighing(["bias", "length"], [1.0, 0.0], [0.0, -1.0]).probabilities(*choice)
    assert wrong == pytest.approx(1 / (1 + exp(-1)))
    assert confidence == pytest.approx(wrong / (1 + len("pszyszedł")))


def test_coefficients_go_by_name_and_an_absent_feature_weighs_nothing(choice):
    one = weighing(["bias", "margin"], [-2.0, 0.3], [1.0, 0.1]).probabilities(*choice)
    assert weighing(["margin", "marked", "bias"], [0.3, 0, -2.0], [0.1, 0, 1.0]).probabilities(*choice) == one


def test_a_feature_of_a_later_release_is_refused(choice):
    with pytest.raises(ModelError, match="'phase of the moon'.*upgrade"):
        weighing(["phase of the moon"], [1.0], [1.0]).probabilities(*choice)


def test_each_feature_has_a_name_of_its_own(choice):
    names = []
    assert len(describe(*choice, names).listed()) == len(set(names)) > 20
