"""The two word stores."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spellcorr.storage.hashed import hash_of, pack_hashed
from spellcorr.storage.hashed_store import HashedStore
from spellcorr.storage.store import LONGEST, SETTLED, Store, capital_of, class_of, cost_of, flags_of, pack_entry
from spellcorr.storage.store_writer import pack_store, store_in_memory
from spellcorr.storage.table import table_in_memory

ALPHABET = "aąbcde'"
WORDS = st.text(ALPHABET, min_size=1, max_size=5)
ENTRIES = st.builds(pack_entry, st.floats(0, 31), st.integers(0, 4095), st.integers(0, 15), st.integers(0, 63))


def test_an_entry_keeps_its_fields():
    entry = pack_entry(12.3, 4095, 9, SETTLED)
    assert cost_of(entry) == pytest.approx(12.3, abs=1 / 4096) and cost_of(pack_entry(99)) < 32
    assert (class_of(entry), capital_of(entry), flags_of(entry) & ~1) == (4095, 9, SETTLED)


@given(st.dictionaries(WORDS, ENTRIES), WORDS)
def test_a_store_holds_its_words_and_no_others(entries, other):
    store = store_in_memory(entries, ALPHABET)
    assert dict(store.entries()) == entries
    for word in [*entries, *(word[:-1] for word in entries), other, f"{other}я"]:
        assert store.entry(word) == store.entry(word[:1], word[1:]) == entries.get(word, 0)


def test_words_that_do_not_fit_are_left_out():
    words = ["a" * LONGEST, "a" * (LONGEST + 1), "ax", ""]
    assert list(dict(store_in_memory(dict.fromkeys(words, pack_entry(1)), ALPHABET).entries())) == words[:1]


def test_equal_endings_are_stored_once():
    def size(costs):
        entries = {f"a{stem}ddddeeee": pack_entry(cost) for stem, cost in zip("abc", costs, strict=True)}
        return len(pack_store(entries, ALPHABET)[1]["a"])

    assert size([1, 2, 3]) - size([1, 1, 1]) == 2 * 9 * 8  # two more chains of nine nodes, each of two cells


def test_only_the_shard_of_a_words_first_letter_is_opened():
    meta, shards = pack_store(dict.fromkeys(["ab", "ąb", "ba"], pack_entry(1)), ALPHABET)
    opened = []
    store = Store(meta, lambda name: opened.append(name) or table_in_memory(shards[name]))
    assert store.entry("ab") and store.entry("ąb") and not store.entry("ca") and opened == ["a"]


def test_the_hashed_store():
    shards = {str(ord(word[0]) % 2): pack_hashed({hash_of(word): cost}) for word, cost in [("我们", 20), ("你们", 36)]}
    store = HashedStore({"hashed": ["0", "1"]}, lambda name: table_in_memory(shards[name]))
    assert [cost_of(store.entry(word)) for word in ("我们", "你们")] == [2.5, 4.5]
    assert store.entry("我") == store.entry("") == 0
