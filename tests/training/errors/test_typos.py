"""Typos drawn from given rates, and from the Polish model's."""

from collections import Counter
from math import log
from random import Random

import pytest

from spellcorr.providers.models import bundled_language
from spellcorr.text.alignment import align
from spellcorr.training.errors.typos import ErrorSource, Mistyping, Typos


@pytest.fixture(scope="module")
def typos():
    return Typos(bundled_language("pl"))


def test_errors_come_at_their_rates_and_in_their_places():
    source = ErrorSource([Mistyping("x", "a", 0, first=log(2)), Mistyping("y ", "b ", log(4)), Mistyping("z", "c", 0)])
    drawn = Counter(source.draw("abab", Random(0), 7000))
    assert drawn == pytest.approx({"abxb": 4000, "xbab": 2000, "abay": 1000}, rel=0.1)
    assert source.draw("dd", Random(0)) == []


def test_by_ear_and_by_finger(typos):
    heard, fumbled = (Counter(each.draw("który", Random(0), 500)) for each in (typos.by_ear, typos.by_finger))
    assert heard.most_common(1)[0][0] == "ktury" and len(heard) < 12
    assert {"któy", "ktróy"} <= fumbled.keys() and len(fumbled) > 40


def test_most_typos_are_one_edit_and_a_seed_repeats_them(typos):
    drawn, again = ([typos.mistype("komputer", random) for _ in range(500)] for random in (Random(1), Random(1)))
    edits = Counter(len(align(typed, "komputer", {})) for typed in drawn)
    assert drawn == again and edits[1] > 380 and edits[2] > 15 and edits[0] < 5


def test_lost_diacritics(typos):
    random = Random(0)
    assert typos.without_marks("Żółw café") == "Zolw café"
    assert {typos.without_a_mark("Żółw", random) for _ in range(30)} == {"Zółw", "Żołw", "Żólw"}
    assert typos.without_a_mark("kot", random) == "kot"
