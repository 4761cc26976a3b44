"""The edits between a misspelling and its word."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spellcorr.text.alignment import align, levenshtein, stretches

FOLDING = str.maketrans("ąóżź", "aozz")
WORDS = st.text("abc", max_size=7)


@pytest.mark.parametrize(
    ("typed", "word", "expected"),
    [
        ("zaba", "żaba", []),
        ("źaba", "żaba", [(0, "ź", "ż")]),
        ("kto", "kot", [(1, "to", "ot")]),
        ("azba", "żaba", [(0, "aż", "ża")]),
        ("kott", "kot", [(3, "t", "")]),
        ("ot", "kot", [(0, "", "k")]),
        ("żeka", "rzeka", [(0, "", "r"), (1, "ż", "z")]),
    ],
)
def test_edits(typed, word, expected):
    assert [edit[1:] for edit in align(typed, word, FOLDING)] == expected


def test_edits_that_touch_are_one_stretch():
    assert [edit[1:] for edit in stretches(align("żekaa", "rzeka", FOLDING))] == [(0, "ż", "rz"), (5, "a", "")]


@given(WORDS, WORDS)
def test_the_edits_give_what_was_typed(typed, word):
    edits, rebuilt = align(typed, word, {}), word
    for _, at, wrong, meant in reversed(edits):
        rebuilt = rebuilt[:at] + wrong + rebuilt[at + len(meant) :]
    assert rebuilt == typed
    assert levenshtein(typed, word) / 2 <= len(edits) <= levenshtein(typed, word)


@given(WORDS, WORDS)
def test_levenshtein_meets_its_definition(first, second):
    @cache
    def distance(a, b):
        if not (a and b):
            return len(a + b)
        return min(distance(a[1:], b) + 1, distance(a, b[1:]) + 1, distance(a[1:], b[1:]) + (a[0] != b[0]))

    assert levenshtein(first, second) == distance(first, second)
