"""Tables from hashes to bytes."""

from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spellcorr.storage.hashed import (
    fingerprint,
    hash_of,
    mix,
    ordered_slot_of,
    pack_hashed,
    pack_keys,
    slot_of,
    value_of,
)
from spellcorr.storage.table import table_in_memory


def test_the_hash_is_the_one_that_stored_models_use():
    assert hash_of("żółw") == mix(hash_of("żół"), ord("w")) == 0x6ADE6EBEABFB16B2


@given(st.dictionaries(st.text("abż", max_size=5), st.integers(0, 255)))
def test_a_table_holds_its_values_and_no_others(values):
    table = table_in_memory(pack_hashed({hash_of(word): value for word, value in values.items()}))
    assert {word: value_of(table, hash_of(word)) for word in values} == values
    assert {value_of(table, hash_of(f"{word}!")) for word in [*values, ""]} == {-1}


def test_keys_with_the_last_slot_for_home_wrap_around_in_their_order():
    keys = array("Q", (number << 41 | 0xFFFFFFFF for number in (3, 1, 2)))
    cells, slots = pack_keys(keys, b"\7\0\11", 0.75)
    assert list(slots) == [4, 0, 1]
    assert [value_of(table_in_memory(cells), key) for key in keys] == [7, 0, 9]


@pytest.mark.parametrize("load", [0.3, 0.8, 0.999])
def test_the_ordered_search_agrees_with_the_plain_one(load):
    keys = sorted((hash_of(str(number)) for number in range(2000)), key=fingerprint, reverse=True)
    cells, slots = pack_keys(array("Q", keys), bytes(len(keys)), load)
    table, absent = table_in_memory(cells), [hash_of(f"{number}!") for number in range(500)]
    for find in (slot_of, ordered_slot_of):
        assert [find(table, key) for key in keys + absent] == [*slots, *[-1] * len(absent)]
