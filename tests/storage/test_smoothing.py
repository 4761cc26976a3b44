"""Kneser-Ney, on counts small enough to work by hand."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from spellcorr.storage.smoothing import (
    NO_DISCOUNT,
    USUAL_DISCOUNTS,
    Order,
    context_counts,
    estimate_discounts,
    frequencies_of,
    lowest_order,
)

DISCOUNTS = 0.0, 0.5, 1.0, 1.5


def numbers(*values):
    return array("I", values)


def test_discounts_are_chen_and_goodmans():
    assert frequencies_of(numbers(1, 1, 2, 4, 0, 5, 900)) == [1, 2, 1, 0, 1]
    assert estimate_discounts([0, 100, 50, 20, 10]) == approx([0, 0.5, 1.4, 2])


@pytest.mark.parametrize("frequencies", [[0, 0, 50, 20, 10], [0, 9, 3, 0, 1], [0, 10, 1, 50, 1]])
def test_counts_that_give_no_sound_estimate(frequencies):
    assert estimate_discounts(frequencies) == USUAL_DISCOUNTS


def test_an_order():
    order = Order(numbers(0, 0, 0, 2), numbers(1, 2, 7, 1), 3, DISCOUNTS)
    assert list(order.probabilities) == approx([0.05, 0.1, 0.55, 0.5])
    assert list(order.backoffs()) == approx([0.3, 1, 0.5])
    assert list(order.interpolated(array("d", [0.5, 0.3, 0.2, 0.1]))) == approx([0.2, 0.19, 0.61, 0.55])


def test_what_is_pruned_or_unlisted_goes_to_the_backoff():
    order = Order(numbers(0, 0), numbers(1, 2), 1, DISCOUNTS, unlisted=array("d", [7]))
    assert list(order.totals) == [10]
    assert [order.backoffs()[0], order.backoffs(b"\0\1")[0]] == approx([0.85, 0.9])


def test_a_weighted_count_loses_the_share_that_the_plain_one_would():
    order = Order(numbers(0, 0, 1), numbers(1, 6, 1), 2, DISCOUNTS, weights=array("d", [3, 1, 0]))
    assert list(order.probabilities) == approx([3 / 4 * 0.5, 1 / 4 * 0.75, 0])


def test_the_lowest_order_counts_contexts_and_keeps_a_share_for_an_unknown_word():
    counts = context_counts(numbers(0, 2, 2, 2), 3)
    assert list(counts) == [1, 0, 3]
    assert list(lowest_order(counts, NO_DISCOUNT)) == [0.25, 0, 0.75]
    assert list(lowest_order(counts, DISCOUNTS)) == approx([0.125 + 0.5 / 3, 0, 0.375 + 0.5 / 3])


@given(st.dictionaries(st.tuples(st.integers(0, 3), st.integers(0, 5)), st.integers(1, 6), min_size=1))
def test_each_historys_probabilities_sum_to_one(bigrams):
    firsts, seconds = (numbers(*column) for column in zip(*bigrams, strict=True))
    order, lower = Order(firsts, numbers(*bigrams.values()), 4), lowest_order(context_counts(seconds, 6), NO_DISCOUNT)
    listed = dict(zip(bigrams, order.interpolated(array("d", (lower[second] for second in seconds))), strict=True))
    for first, backoff in enumerate(order.backoffs()):
        assert sum(listed.get((first, second), backoff * lower[second]) for second in range(6)) == approx(1)
        assert 0 < backoff <= 1
