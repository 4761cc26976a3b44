"""The decoder against the cost of every sentence, worked out one by one."""

from itertools import product

import pytest
from stages import lattice_of, method

from spellcorr.candidates.word import new_candidate
from spellcorr.ranking.context import Context
from spellcorr.ranking.decoder import Decoder


def sentences(lattice, place):
    """Each way to read the places from this one on, as (option or None, candidate, cost)."""
    if place == len(lattice.places.words):
        yield []
        return
    word = lattice.places.words[place]
    steps = [
        (number, lattice.options[number].candidate, lattice.costs[number], lattice.options[number].span)
        for choice in lattice.choices
        if choice.place == place
        for number in range(choice.first, choice.end)
    ]
    for *step, span in steps or [(None, word, word.cost, 1)]:
        yield from ([step, *rest] for rest in sentences(lattice, place + span))


def cost_of(sentence, context):
    total, last, class_before = 0.0, new_candidate("", 0, 0.0, 0), 0
    for _, word, cost in sentence:
        total += cost
        while word is not None:
            total -= context.gain(class_before, last, context.id_of(last), word, context.id_of(word))
            last, class_before, word = word, last.word_class, word.rest
    return total


@pytest.mark.parametrize("line", ["ide z moja siostra", "To jest na prawde dobre.", "Niewiem czy pujde do domu"])
def test_each_option_costs_as_much_as_the_best_sentence_through_it(model, line):
    lattice, context = lattice_of(method(), line), Context(model, model.context)
    best = {}
    for sentence in sentences(lattice, 0):
        cost = cost_of(sentence, context)
        for option, _, _ in sentence:
            best[option] = min(best.get(option, cost), cost)
    totals = Decoder(context, 1e6).rescore(lattice)
    assert len(lattice.choices) > 1
    for choice in lattice.choices:
        for one, other in product(range(choice.first, choice.end), repeat=2):
            assert totals[one] - totals[other] == pytest.approx(best[one] - best[other], abs=1e-6)


def test_it_leaves_the_lattice_as_it_was(model):
    lattice = lattice_of(method(), "ide z moja siostra")
    before = list(lattice.costs)
    assert Decoder(Context(model, model.context), 8.0).rescore(lattice) != before
    assert lattice.costs == before


def test_a_rescorer_in_plain_python_changes_the_choice():
    class FirstPerson:
        name = "first person"

        def rescore(self, lattice):
            texts = (option.candidate.text for option in lattice.options)
            return [cost - 20 * text.endswith("ę") for cost, text in zip(lattice.costs, texts, strict=True)]

    def best(corrector):
        lattice = corrector.rescore(lattice_of(corrector, "on pracuje w duzym banku"))
        return [lattice.options[lattice.cheapest(each.first, each.end)].candidate.text for each in lattice.choices]

    corrector = method()
    assert best(corrector) == ["pracuje", "dużym"]
    corrector.rescorers.append(FirstPerson())
    assert best(corrector) == ["pracuję", "dużym"]
