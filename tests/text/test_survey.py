"""The survey's counts, and that they do not depend on how the text is shared out."""

import pickle
from collections import Counter
from itertools import islice, product
from random import Random

import pytest
from corpora import STEMS, inflecting
from hypothesis import given
from hypothesis import strategies as st

from spellcorr.documents.document import passages
from spellcorr.storage.hashed import hash_of
from spellcorr.text.survey import Survey


def survey_of(text, format="text"):
    survey = Survey()
    for passage in passages([text], format):
        survey.expect(passage.source, passage.prose, 0)
        survey.add(passage.prose)
    return survey


@given(st.lists(st.tuples(st.text("abżAŻ", min_size=1, max_size=3), st.sampled_from([" ", ", ", "\n"])), max_size=200))
def test_it_counts_each_word_in_any_case(pieces):
    words = [word.title() if word[0].isupper() else word.lower() for word, _ in pieces]
    survey = survey_of("".join(word + gap for word, (_, gap) in zip(words, pieces, strict=True)))
    counts = Counter(map(str.lower, words))
    for each in survey, pickle.loads(pickle.dumps(survey)):
        assert {word: each.count(hash_of(word)) for word in counts} == counts
        assert (each.words, each.count(hash_of("absent"))) == (len(words), 0)


def test_the_words_of_code_are_known_but_not_counted():
    survey = survey_of("Tu jest `liczIlosc(x)`, a tam nie.\n\n```\nnowy_plik\n```\n", "markdown")
    words = "licz", "ilosc", "nowy", "plik", "x", "jest"
    assert [word for word in words if survey.in_code(hash_of(word))] == ["licz", "ilosc", "nowy", "plik"]
    assert [word for word in words if survey.count(hash_of(word))] == ["jest"]


def test_past_its_room_it_counts_only_the_words_that_it_has():
    survey = survey_of("pierwsze")
    survey.add(" ".join(map("".join, islice(product("abcdefghijklmnop", repeat=5), 900_000))) + " pierwsze ostatnie")
    assert [survey.count(hash_of(word)) for word in ("pierwsze", "ostatnie")] == [2, 0]
    assert len(pickle.dumps(survey)) < 9_000_000


def mistyped(lines):
    """With typos, terms and code, some of which recur."""
    random = Random(3)
    odd = [stem[:2] + stem[3:] + "ami" for stem in STEMS] + [f"`{stem}x`" for stem in STEMS] + [f"{s}x" for s in STEMS]
    return "".join(f"{random.choice(odd)} {line}\n" for line in inflecting(lines, seed=4).splitlines())


@pytest.mark.parametrize("piped", [False, True])
def test_any_number_of_jobs_gives_the_same_confidences(cli, make, tiny, piped):
    text = mistyped(2500)
    make({"a.txt": text[:70_000], "b/c.md": text[70_000:], "b/d.txt": mistyped(5)})
    arguments = "--model", tiny, "--json", "--check", "-" if piped else "."
    one, three = (cli(*arguments, "--jobs", jobs, input=text) for jobs in "13")
    assert one.out.count("\n") > 100
    assert (one.out.splitlines(), one.err) == (three.out.splitlines(), "")


def test_a_word_of_the_code_in_any_file_is_left_but_a_pipe_sees_only_the_lines_before(cli, make, tiny):
    prose, code = "on dziś znów już maluje nad baaltami.\n", "Zobacz `baaltami`.\n"
    fixed = prose.replace("baalt", "balat")
    make({"a.txt": prose, "b.txt": code})
    assert cli("--model", tiny, "a.txt").out == fixed
    assert cli("--model", tiny, "a.txt", "b.txt").out == prose + code
    assert cli("--model", tiny, input=prose + code + prose).out == fixed + code + prose


def test_an_address_does_not_make_a_name_of_a_word_without_diacritics(cli):
    def corrected(code):
        return cli("--format", "markdown", "-w", f"Już późno, więc książkę włóż na polke. {code}").out

    assert "na półkę" in corrected("[Zobacz](na-polke.md)")
    assert "na polke" in corrected("`polke = []`")
