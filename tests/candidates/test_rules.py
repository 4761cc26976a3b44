"""The tables of rules, written and read back."""

import pytest

from spellcorr.candidates.rules import ErrorRule, pack_rules, read_rules
from spellcorr.providers.models import bundled_language
from spellcorr.storage.table import TableFile, write_tables


def test_rules_come_back_by_first_letter_and_cost(tmp_path):
    rules = [ErrorRule("b ", "ab ", 7.5, 2), ErrorRule(" ba", " ", 6.0, 4), ErrorRule("abba", "c", 9.125, 3)]
    write_tables(str(tmp_path / "f"), {"alphabet": "abc"}, pack_rules(rules, "abc"))
    file = TableFile(str(tmp_path / "f"))
    assert read_rules(file) == rules[::-1]
    assert list(file.table("rule_starts").whole("I")[:5]) == [0, 0, 1, 3, 3]


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_bundled_models_rules_pack_as_they_were(language):
    file = bundled_language(language)
    for name, data in pack_rules(read_rules(file), file.meta["alphabet"]).items():
        assert data == bytes(file.table(name).whole("I")[: file.table(name).size])


def test_which_rules_fit():
    sides = [("a", "b"), (" abab ", " "), (" ", " a"), ("ababa", "a"), ("a", "x")]
    assert [ErrorRule(*each, 5.0, 0).fits("ab") for each in sides] == [True, True, False, False, False]
