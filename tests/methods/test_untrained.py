"""The methods that need no training, on word lists small enough to reason about."""

import pickle
import sys
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector
from spellcorr.errors import SpellcorrError
from spellcorr.text.alignment import levenshtein

COUNTS = {
    **{"żaba": 1, "baba": 900, "kot": 5, "kąt": 50, "kotek": 10, "młotek": 800, "sad": 5, "sąd": 50, "los": 50},
    **{"łoś": 5, "źródło": 7, "mama": 20, "tama": 20, "łata": 20, "mata": 20, "stary": 30, "wysoki": 30},
    **{"karta": 1, "krata": 700, "kartka": 2, "łaska": 1, "łąską": 90, "pięćdziesięciodziewięcioipółletnią": 1},
}
PAIRS = {"stary sad": 3, "wysoki sąd": 4, "stary tama": 1, "wysoki kot": 9}


class OwnWords:
    def known(self, words):
        return [word for word in words if word in COUNTS]

    def P(self, word):
        return COUNTS.get(word, 0) / sum(COUNTS.values())


class OwnPairs:
    def known(self, words, previous_word):
        return (word for word in words if f"{previous_word} {word}" in PAIRS)

    def P(self, bigram):
        return PAIRS.get(bigram, 0) / sum(PAIRS.values())


@pytest.fixture(scope="module")
def lists(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    (folder / "2grams_splitted").mkdir()
    for name, counts in (("1grams_fixed", COUNTS), ("2grams_splitted/2grams_other", PAIRS)):
        (folder / name).write_text("".join(f"{count} {gram}\n" for gram, count in counts.items()), "utf-8")
    return folder


@pytest.fixture(scope="module")
def words(lists):
    return KnownWordsProviderUsingRAM(lists)


@pytest.fixture(params=["built-in", "own"])
def providers(request, lists, words):
    return (words, BigramsProvider(lists)) if request.param == "built-in" else (OwnWords(), OwnPairs())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param("zaba", "żaba", id="a mark comes before a commoner edit"),
        pytest.param("sad", "sąd", id="a known word competes with its marked forms"),
        pytest.param("los", "los", id="and wins if commoner"),
        pytest.param("kot", "kot", id="a known word is not edited"),
        pytest.param("zrodło", "źródło", id="two marks"),
        pytest.param("zrodlo", "zrodlo", id="three are too many"),
        pytest.param("kottek", "kotek", id="one edit comes before two"),
        pytest.param("kraat", "krata", id="a swap is one edit"),
        pytest.param("młtk", "młotek", id="two edits"),
        pytest.param("xama", "mama", id="a tie goes alphabetically"),
        pytest.param("xata", "łata", id="in the order of the Polish alphabet"),
        pytest.param("qqqqq", "qqqqq", id="nothing near"),
        pytest.param("Zaba, KOTTEK!", "Żaba, KOTEK!", id="case and punctuation"),
    ],
)
def test_classic_cascade(providers, typed, meant):
    assert SpellCorrector(providers[0], method="classic").sentence_correction(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param("stary sad", "stary sad", id="the pair outweighs frequency"),
        pytest.param("stray sad", "stary sad", id="the word before counts as corrected"),
        pytest.param("stary xama", "stary tama", id="the pair breaks a tie"),
        pytest.param("kot sad", "kot sąd", id="no pair was seen"),
        pytest.param("stary. Sad", "stary. Sąd", id="a stop parts them"),
        pytest.param("wysoki kottek", "wysoki kotek", id="a pair adds no candidate"),
    ],
)
def test_classic_bigrams(providers, typed, meant):
    assert SpellCorrector(*providers, method="classic").sentence_correction(typed) == meant


def test_own_provider():
    corrector = SpellCorrector(OwnWords(), OwnPairs())
    assert corrector.method == "classic"
    assert (corrector.correction("sad"), corrector.correction("sad", "stary")) == ("sąd", "sad")
    assert corrector.suggest("sad") == [("sąd", pytest.approx(50 / 55)), ("sad", pytest.approx(5 / 55))]
    with pytest.raises(SpellcorrError, match="built-in providers"):
        SpellCorrector(OwnWords(), method="edit-distance")


@st.composite
def mistyped(draw):
    word = draw(st.sampled_from([word for word in COUNTS if len(word) < 7]))
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(word)))
        word = word[:at] + draw(st.text("aąklłotzż", max_size=1)) + word[at + draw(st.integers(0, 1)) :]
    return word


@given(mistyped())
def test_classic_search_finds_what_generating_does(words, word):
    fast, plain = SpellCorrector(words, method="classic"), SpellCorrector(OwnWords())
    assert [found.word for found in fast.suggest(word)] == [found.word for found in plain.suggest(word)]


@pytest.mark.parametrize(
    ("method", "typed", "meant"),
    [
        ("edit-distance", "zaba", "baba"),  # a mark is an edit like any other, and the commoner word wins
        ("edit-distance", "kottek", "kotek"),
        ("edit-distance", "kartak", "karta"),  # not kartka: a swap is two edits
        ("edit-distance", "zrodlo", "źródło"),
        ("edit-distance", "qqqqqq", "qqqqqq"),
        ("edit-distance", "sad да", "sad да"),
        ("diacritic-swap", "zaba", "żaba"),
        ("diacritic-swap", "kótęk", "kotek"),
        ("diacritic-swap", "żrodlo", "źródło"),
        ("diacritic-swap", "laska", "łaska"),  # nearest, though rarer
        ("diacritic-swap", "piecdziesieciodziewiecioipolletnia", "pięćdziesięciodziewięcioipółletnią"),
        ("diacritic-swap", "sad kottek", "sad kottek"),
    ],
)
def test_baselines(words, method, typed, meant):
    corrector = pickle.loads(pickle.dumps(SpellCorrector(words, method=method)))
    assert corrector.sentence_correction(typed) == meant


@cache
def by_definition(a, b):
    if not (a and b):
        return len(a + b)
    return min(by_definition(a[1:], b) + 1, by_definition(a, b[1:]) + 1, by_definition(a[1:], b[1:]) + (a[0] != b[0]))


@given(mistyped().filter(bool))
def test_edit_distance_finds_the_nearest_of_all(words, word):
    distances = {other: by_definition(word, other) for other in COUNTS}
    assert distances == {other: levenshtein(word, other) for other in COUNTS}
    found = SpellCorrector(words, method="edit-distance").suggest(word, 99)
    assert {each.word for each in found} == {other for other in COUNTS if distances[other] == min(distances.values())}


@pytest.mark.parametrize("method", ["edit-distance", "diacritic-swap", "classic"])
def test_out_of_the_box(cli, method):
    assert cli("--method", method, input="Ta  ksiażka: www.ksiażka.pl\r\n").out == "Ta  książka: www.ksiażka.pl\r\n"


def test_compare(cli, make, lists):
    make({"pairs.tsv": "zaba\tżaba\nKottek\tKotek\nkartak\tkartka\nzrodlo\tźródło\n"})
    table = cli("compare", "pairs.tsv", "--model", lists, program="spellcorr-model").out
    rows = {line.split()[0]: line.split()[1:] for line in table.splitlines()[1:]}
    assert [rows[method][0] for method in ("edit-distance", "diacritic-swap", "classic")] == ["0.500", "0.500", "0.750"]
    assert len(rows) == 8 and "run:" in rows["lstm-2"]
    assert cli("compare", "pairs.tsv", "--plot", "a.txt", program="spellcorr-model").refused(".png")


@pytest.mark.parametrize(
    ("command", "args"),
    [("main", ["--method", "lstm-2"]), ("main", ["--method", "vector"]), ("model", ["train", "lstm-1"])],
)
def test_without_the_extra(cli, command, args):
    code = f"import sys; sys.modules.update(torch=None, gensim=None); from spellcorr.cli.{command} import main; main()"
    cure = "bin/install-gensim" if "vector" in args else "pip install 'spellcorr[neural]'"
    assert cli("-c", code, *args, program=sys.executable).refused(cure)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["classic"], "lstm-elmo"),
        (["vector"], "--corpus TEXT.txt or --vectors FILE"),
        (["lstm-elmo"], "needs --corpus"),
        (["lstm-1", "--corpus", "a.txt"], "--corpus does not go with lstm-1"),
        (["vector", "--corpus", "a.txt", "--vectors", "a.txt"], "--corpus does not go with --vectors"),
        (["lstm-2", "--generated", "50"], "needs --pairs"),
        (["lstm-2", "--pairs", "none.tsv"], "none.tsv"),
        (["lstm-2", "--hidden", "0"], "--hidden"),
    ],
)
def test_bad_training_options(cli, make, args, message):
    make({"a.txt": "tekst"})
    assert cli("train", *args, program="spellcorr-model").refused(message)
