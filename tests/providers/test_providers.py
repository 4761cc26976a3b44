"""The providers: identical answers, true to their names, over the bundled model and the text layouts."""

import gzip
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import TEXT

import spellcorr
from spellcorr import BigramsProvider, SpellCorrector
from spellcorr.providers.models import bundled

RAM, BIG_FILE, MULTIPLE_FILES = KINDS = (
    spellcorr.KnownWordsProviderUsingRAM,
    spellcorr.KnownWordsProviderUsingBigFile,
    spellcorr.KnownWordsProviderUsingMultipleFiles,
)
LISTS = {
    "1grams_fixed": "     30 lasce\n    60 łasce\n 40 lasce,\n 5 Żaba\n 15 „dzięki”\n 50 o\n",
    "1grams_splitted/1grams_l": "30 lasce\n60 łasce\n40 lasce,\n",
    "1grams_splitted/1grams_other": "\ufeff5 Żaba\r\n\r\n15 „dzięki”\r\n50 o",
    "2grams_splitted/2grams_dz": "4 dzięki łasce\n5 dzięki łasce.\n",
}
linux = pytest.mark.skipif(not os.path.exists("/proc/self/smaps"), reason="needs /proc")


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(bundled(), tmp_path / "model")


def mapped(folder):
    """The files below `folder` that this process has mapped, each with the bytes that it has touched."""
    found, name = {}, None
    for first, second, *rest in map(str.split, Path("/proc/self/smaps").read_text().splitlines()):
        if not first.endswith(":"):
            name = rest[-1].removeprefix(f"{folder}/") if rest[-1].startswith(str(folder)) else None
        elif name and first == "Rss:":
            found[name] = 1024 * int(second)
    return found


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("method", ["noisy-channel", "classic"])
def test_the_answers_are_identical(kind, method):
    ours, usual = (SpellCorrector(each(), BigramsProvider(), method=method) for each in (kind, RAM))
    assert ours.check(TEXT, suggestions=True) == usual.check(TEXT, suggestions=True) != []
    assert ours.suggest("kotk") == usual.suggest("kotk")
    assert kind().known(["Żaba", "z\u0307aba", "żabx", "", "😀"]) == {"Żaba", "z\u0307aba"}
    assert kind().P("i") > kind().P("żaba") == RAM().P("żaba") > kind().P("żabx") == 0


def test_ram_needs_no_file_once_it_has_started(model):
    provider = RAM(model)
    (model / "words.bin").write_bytes(b"")
    assert provider.known(["żaba", "arbuz"]) == {"żaba", "arbuz"}


@linux
def test_the_big_file_and_the_bigrams_are_read_on_demand(model):
    words, bigrams = BIG_FILE(model), BigramsProvider(model)
    assert words.known(["żaba"]) and bigrams.known(["pewno", "żabie"], "na") >= {"pewno"}
    touched = mapped(model)
    for name in ("words.bin", "bigrams.bin"):
        assert 0 < touched[name] < 0.75 * (model / name).stat().st_size


@linux
def test_a_letter_s_file_is_opened_only_when_it_is_needed(model):
    provider = MULTIPLE_FILES(model)
    before = set(mapped(model))
    assert provider.known(["żaba", "zebra"]) == {"żaba", "zebra"}
    assert set(mapped(model)) - before == {"words/z.bin"}
    assert before <= {"words/index.bin"}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("path", [".", "1grams_fixed", "1grams_splitted"])
def test_the_text_layouts(make, kind, path):
    make(LISTS)
    provider = kind()
    provider.initialize(path)
    assert provider.known(["żaba", "dzięki", "lasce,", "dom"]) == {"żaba", "dzięki"}
    assert provider.P("lasce") == pytest.approx(70 / 200, rel=0.01)
    corrector = SpellCorrector(provider, BigramsProvider("2grams_splitted"), method="classic")
    assert corrector.sentence_correction("zaba o lasce, dzieki lasce") == "żaba o lasce, dzięki łasce"


def test_the_lists_as_they_are_published(cli, tool, make):
    words, pairs = (
        gzip.compress("     90 ta\n      9 żaba\n      5 żabą\n".encode()),
        gzip.compress("  5 ta żabą\n".encode()),
    )
    make({"nkjp/1grams.gz": words, "nkjp/2grams.gz": pairs, "cut/1grams.gz": words[:-9]})
    assert cli("--model", "nkjp/1grams.gz", "-w", "zaba").out == "żaba\n"
    assert cli("--model", "nkjp", "--method", "classic", "-b", "-w", "ta zaba").out == "ta żabą\n"
    assert tool("import", "nkjp/1grams.gz", "-o", "new").err == ""
    assert cli("--model", "new", "-w", "zaba").out == "żaba\n"
    assert cli("--model", "cut", "-w", "zaba").refused("1grams.gz", "damaged")
    assert tool("import", "cut/1grams.gz", "-o", "other").refused("1grams.gz", "damaged")


def test_the_command_takes_a_text_layout(cli, make):
    make({f"nkjp/{name}": content for name, content in LISTS.items()})
    assert cli("--model", "nkjp", "-w", "dzieki, zaba").out == "dzięki, żaba\n"


class Own:
    def __init__(self, provider):
        self.known, self.P = provider.known, provider.P


@pytest.fixture(scope="module")
def few_words(tmp_path_factory):
    path = tmp_path_factory.mktemp("few") / "1grams_fixed"
    words = ["a", "za", "aż", "żaba", "baza", "bazą", "ząb", "zaraz", "żar", "raz", "rząb", "źab", "barza", "arab"]
    path.write_text("".join(f"{1 + number % 3} {word}\n" for number, word in enumerate(words)), "utf-8")
    return RAM(path)


@settings(max_examples=40)
@given(word=st.text("aąbrzżź", min_size=1, max_size=4))
def test_the_fast_search_finds_what_plain_edits_find(few_words, word):
    fast, plain = SpellCorrector(few_words, method="classic"), SpellCorrector(Own(few_words))
    assert fast.suggest(word, 99) == plain.suggest(word, 99)
