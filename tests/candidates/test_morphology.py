"""What is learnt from a word list about how words are made, on a made-up language."""

import pytest

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, PersonalDictionary, SpellCorrector
from spellcorr.candidates.morphology import Morphology

WAYS = "borrowed", "derived", "prefixed", "compound"
UNEXPLAINED = 60  # nats


def ways_of(tiny, word):
    costs = Morphology(KnownWordsProviderUsingRAM(tiny).model()).analyse(word)
    return {way: cost for way, cost in zip(WAYS, costs, strict=True) if cost < UNEXPLAINED}


@pytest.mark.parametrize(
    ("word", "way"), [("podbalatowy", "prefixed"), ("podkupuje", "prefixed"), ("balatkemonami", "compound")]
)
def test_a_new_word_is_explained_by_its_parts(tiny, word, way):
    assert way in ways_of(tiny, word)


def test_a_suffix_that_makes_other_words_makes_a_new_one(tiny):
    assert "derived" in ways_of(tiny, "podbalatowy")


@pytest.mark.parametrize("word", ["bumlatami", "balatomi", "dopbalat"])
def test_an_unknown_stem_ending_or_prefix_explains_nothing(tiny, word):
    assert ways_of(tiny, word) == {}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("zorbatami", "zorbatami"), ("zrobatami", "zorbatami"), ("zorbatmai", "zorbatami"), ("zorbatuu", "zorbatu")],
)
def test_a_word_of_the_dictionary_has_its_forms(tiny, typed, meant):
    words, own = KnownWordsProviderUsingRAM(tiny), PersonalDictionary(["zorbat"])
    corrector = SpellCorrector(words, BigramsProvider(tiny), dictionary=own)
    assert corrector.sentence_correction(f"on już maluje nad {typed}.") == f"on już maluje nad {meant}."
