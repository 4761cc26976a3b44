"""The fast search against its oracles: plain edits1 and edits2, and itself with pruning off."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spellcorr import KnownWordsProviderUsingRAM
from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Search
from spellcorr.methods.classic import edits1, edits2
from spellcorr.storage.store import cost_of, pack_entry
from spellcorr.storage.store_writer import store_in_memory
from spellcorr.storage.table import TableFile, write_tables

LETTERS = "aąbkzżź"
OFF = 1e6
RAREST_COMMON = 17
SHORT = st.text(LETTERS, min_size=1, max_size=5)
WORDS = ["źródło", "przyjechaliśmy", "książka", "który", "rzadko", "samochód", "wiadomość", "energetycznych", "dom"]


@pytest.fixture(scope="module")
def polish():
    return KnownWordsProviderUsingRAM()


@st.composite
def mistyped(draw):
    word = draw(st.sampled_from(WORDS))
    for _ in range(draw(st.integers(1, 2))):
        word = draw(st.sampled_from(sorted(edits1(word, "aeiouszłżę"))))
    return word


def best(matches):
    return min((round(cost_of(match.entry) + match.channel, 6) for match in matches), default=None)


@given(costs=st.dictionaries(SHORT, st.integers(3, 20), min_size=1, max_size=80), word=SHORT)
def test_with_pruning_off_it_finds_what_plain_edits_find(polish, costs, word):
    store = store_in_memory({known: pack_entry(cost) for known, cost in costs.items()}, polish.store.alphabet)
    search = Search([store], Channel(polish.language))
    for count, edits in (1, edits1), (2, edits2):
        assert {match.text for match in search.near(word, count)} == {word, *edits(word, LETTERS)} & costs.keys()


@settings(max_examples=40)
@given(word=mistyped())
def test_with_pruning_on_it_finds_the_same_best_word(polish, word):
    search = Search([polish.store], Channel(polish.language))
    assert best(search.find(word, OFF, 0.0, 2)) == best(search.find(word, OFF, OFF, 2))


@given(word=mistyped())
def test_the_bundled_lookahead_loses_no_common_word_that_is_one_error_away(polish, word):
    plain = Search([polish.store], Channel(polish.language))
    quick = Search([polish.store], Channel(polish.language), polish.language)
    rare = polish.language.meta.get("rarest_common", OFF)
    every, found = (
        {m.text for m in each.find(word, OFF, OFF, 1) if cost_of(m.entry) < rare} for each in (plain, quick)
    )
    assert found == every


def test_a_missing_diacritic_is_no_edit(polish):
    search = Search([polish.store], Channel(polish.language))
    assert ("źródło", 0) in [(match.text, match.channel) for match in search.variants("zrodlo")]


@given(
    costs=st.dictionaries(SHORT, st.integers(3, 25), min_size=1, max_size=80),
    word=SHORT,
    errors=st.integers(1, 2),
    bound=st.just(OFF) | st.integers(10, 35),
)
def test_the_lookahead_loses_no_common_word(polish, tmp_path_factory, costs, word, errors, bound):
    lookahead_tables = pytest.importorskip("spellcorr.training.vocabulary.lookahead").lookahead_tables
    path, meta = str(tmp_path_factory.getbasetemp() / "lookahead"), polish.language.meta
    common = {known for known, cost in costs.items() if cost < RAREST_COMMON}
    Path(path).unlink(missing_ok=True)
    write_tables(
        path, {"rarest_common": RAREST_COMMON}, lookahead_tables(costs, RAREST_COMMON, meta["alphabet"], meta["plain"])
    )
    store = store_in_memory({known: pack_entry(cost) for known, cost in costs.items()}, polish.store.alphabet)
    channel = Channel(polish.language)
    plain, quick = (
        {match.text for match in Search([store], channel, tables).find(word, bound, OFF, errors)}
        for tables in (None, TableFile(path))
    )
    assert bound < OFF or {word, *edits1(word, LETTERS)} & common <= quick
    assert plain & common <= quick
