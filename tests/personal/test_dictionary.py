"""The personal dictionary's file."""

import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

from spellcorr import PersonalDictionary, SpellcorrError
from spellcorr.personal.dictionary import add


@pytest.mark.parametrize(
    ("content", "words", "replacements"),
    [
        ("", [], {}),
        ("\ufeffKraśnik\r\n\r\n  grep  \r\n", ["Kraśnik", "grep"], {}),
        ("# note\nC#\ngrep # a tool, really\n", ["C#", "grep"], {}),
        ("Nowy Targ\nz\u0307uk", ["Nowy", "Targ", "żuk"], {}),
        ("Wogle->w ogóle\nna  prawde\t->\tnaprawdę", [], {"wogle": "w ogóle", "na prawde": "naprawdę"}),
        ("a -> b\nA -> c", [], {"a": "c"}),
    ],
)
def test_reading(make, content, words, replacements):
    make({"words": content})
    dictionary = pickle.loads(pickle.dumps(PersonalDictionary.read("words")))
    assert (dictionary.words, dictionary.replacements) == (set(words), replacements)


@pytest.mark.parametrize("line", ["a ->", "-> b", "a -> b -> c", "a\tb", "a => b", "a → b", "a;b", "a\0"])
def test_a_line_that_may_be_a_pair_is_never_read_as_words(make, line):
    make({"words": f"grep\n{line}\n"})
    with pytest.raises(SpellcorrError, match="words:2: expected"):
        PersonalDictionary.read("words")


def test_another_encoding_is_refused(make):
    make({"words": "żuk".encode("cp1250")})
    with pytest.raises(SpellcorrError, match="UTF-8"):
        PersonalDictionary.read("words")


@pytest.mark.parametrize("entry", [[""], ["#tag"], ["a -> b"], ["a", ""], ["a", "b # c"]])
def test_only_what_reads_back_is_added(folder, entry):
    with pytest.raises(SpellcorrError):
        add("words", *entry)
    assert not (folder / "words").exists()


def test_processes_adding_at_once_lose_nothing(make, folder):
    make({"words": "unfinished"})
    words = [f"słowo{number}" for number in range(600)]
    with ProcessPoolExecutor(3) as pool:
        list(pool.map(add, [folder / "words"] * len(words), words, chunksize=50))
    assert PersonalDictionary.read("words").words == {"unfinished", *words}


@pytest.mark.parametrize("provider", ["RAM", "BigFile", "MultipleFiles"])
def test_it_serves_every_provider(cli, make, provider):
    make({"words": "pszyszedł\nzgrzebielnik\nbtw -> przy okazji\n"})
    result = cli("-t", provider, "--dict", "words", "-w", "Btw, pszyszedł zgrzebielnk.")
    assert result.out == "Przy okazji, pszyszedł zgrzebielnik.\n"
