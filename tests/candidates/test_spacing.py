import pytest

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.word import IN_TEXT
from spellcorr.text.traits import LOWER


@pytest.fixture(scope="module")
def lexicon(model):
    return Lexicon(model)


def joined(lexicon, text):
    return [
        each.text for each in lexicon.spacing.joins(*(lexicon.read(word, 8, IN_TEXT) for word in text.split())) or ()
    ]


@pytest.mark.parametrize(("typed", "meant"), [("niemoge", "nie mogę"), ("tojestdom", "to jest dom")])
def test_a_word_is_split_into_words_with_any_diacritics(lexicon, typed, meant):
    assert min(lexicon.spacing.splits(typed, LOWER, 60.0, 4), key=lambda each: each.cost).text == meant


def test_a_split_keeps_to_its_bound_and_its_parts(lexicon):
    assert lexicon.spacing.splits("niemoge", LOWER, 8.0, 4) == []
    assert all(each.text.count(" ") == 1 for each in lexicon.spacing.splits("tojestdom", LOWER, 60.0, 2))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("zrobił bym", ["zrobiłbym"]), ("z tąd", ["stąd"]), ("duży dom", []), ("nie najlepszy", []), ("po Między", [])],
)
def test_two_words_are_joined_only_into_one_that_must_be_written_so(lexicon, typed, meant):
    assert joined(lexicon, typed) == meant
