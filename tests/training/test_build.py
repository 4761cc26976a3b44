"""spellcorr-model build and info."""

import gzip
import lzma
import signal
import subprocess
import time

import pytest
from corpora import english, files_of
from hypothesis import given, settings
from hypothesis import strategies as st

import spellcorr
from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector, SpellcorrError

pytest.importorskip("numpy")

from spellcorr.training.build import Build  # noqa: E402
from spellcorr.training.corpus import Corpus  # noqa: E402
from spellcorr.training.errors.triples import Triple, mine  # noqa: E402
from spellcorr.training.from_text import complete  # noqa: E402
from spellcorr.training.recipe import Sources, Text  # noqa: E402
from spellcorr.training.vocabulary.terms import Terms  # noqa: E402

TEXT = english(300)
TYPED = "The teachr carried the beautifull basket in london, and Maria sang."
MEANT = "The teacher carried the beautiful basket in London, and Maria sang.\n"
OF_FORMAT_1 = """
weights = { prefixed = 9.0, spelling = 1.0, endings = 0.5 }
training = { endings_rows = 64, endings_width = 8, endings_epochs = 1, calibration_lines = 500 }
"""


def test_text_alone_makes_a_small_model_for_every_provider(tool, cli, make, folder):
    make({"a.txt": TEXT})
    result = tool("build", "a.txt", "-o", "new/model", "--credit", "my diary (CC0)")
    assert (result.status, result.out, result.err) == (0, "", "")
    for options in (["-t", "RAM"], ["-t", "BigFile"], ["-t", "MultipleFiles"], ["--no-bigrams"]):
        assert cli("--model", "new/model", "-w", TYPED, *options).out == MEANT
    assert cli("--model", "new/model", "--method", "classic", "-w", "teachr").out == "teacher\n"
    assert cli("--model", "new/model", input=english(50, seed=1)).out == english(50, seed=1)
    assert sum(map(len, files_of(folder / "new/model").values())) < 600_000
    info = " ".join(tool("info", "new/model").out.split())
    assert all(fact in info for fact in ["format version 2", "size 0.", "sources a.txt my diary (CC0)"])


def test_however_the_text_is_saved_the_model_is_the_same(tool, make, folder):
    windows = ("\ufeff" + TEXT.replace("\n", "\r\n\r\n")).encode()
    make({"1/c/a.txt": TEXT, "2/c/a.gz": gzip.compress(windows), "3/c/in/a.XZ": lzma.compress(TEXT.encode())})
    make({"3/c/.git/index": b"\xff"})
    for name in "123":
        assert tool("build", f"{name}/c", "-o", f"{name}/m").status == 0
    assert files_of(folder / "1/m") == files_of(folder / "2/m") == files_of(folder / "3/m") != {}


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        (
            "Зелёная лягушка прыгает через большое болото, says Tom.",
            "Зеленая лягшука прыгает",
            "Зелёная лягушка прыгает",
        ),
        ("Ο μικρός βάτραχος πηδάει στη μεγάλη λίμνη.", "ο μικρος βάτρχος", "ο μικρός βάτραχος"),
        ("הצפרדע הירוקה קופצת מעל הביצה הגדולה", "הצפרדע הירקוה קופצת", "הצפרדע הירוקה קופצת"),
        ("छोटा मेंढक बड़े तालाब में तैरता है", "छोटा मेंढक बड़े तालब में", "छोटा मेंढक बड़े तालाब में"),
        ("Příliš žluťoučký kůň úpěl ďábelské ódy.", "prilis zlutoucky kun", "příliš žluťoučký kůň"),
        ("Aujourd'hui l'école commence très tôt.", "aujourdhui l'ecole", "aujourd'hui l'école"),
    ],
    ids=["Russian", "Greek", "Hebrew", "Hindi", "Czech", "French"],
)
def test_other_alphabets(tool, cli, make, text, typed, meant):
    make({"a.txt": f"{text}\n" * 3})
    assert tool("build", "a.txt", "-o", "m").err == ""
    assert cli("--model", "m", input=f"{typed}\n\n{text}").out == f"{meant}\n\n{text}"


def test_misspellings_are_mined_and_left_out_of_the_terms(make, folder):
    typos = "The farmer carried the beautful basket.\n" * 2 + "The farmer carrried the yellow basket.\n"
    # As near to common words, but not among their neighbours.
    make({"a.txt": typos + "Smoke, farmed salmon and a gasket.\n" + english(6000)})
    sources = Sources([Text(folder / "a.txt")])
    triples = mine(Terms(Corpus(sources.texts, 0)))
    assert set(triples) == {Triple("beautiful", "beautful", 2), Triple("carried", "carrried", 1)}
    sources, chosen, corpus = complete(sources, {"training": {"calibration_words": 5000}})
    Build(sources, chosen, folder, corpus).run()
    words = KnownWordsProviderUsingRAM(folder)
    assert words.known(["beautful", "carrried", "farmed", "gasket"]) == {"farmed", "gasket"}
    assert SpellCorrector(words).correction("beautful") == "beautiful"
    assert words.language.meta["classifier_losses"]["logistic"] > 0  # they had examples


def test_a_word_list_tags_pairs_and_settings(tool, cli, make):
    words = {*TEXT.replace(".", "").replace(",", "").replace("The", "the").split(), "saxophone"} - {"lantern"}
    make(
        {
            "a.txt": TEXT,
            "words": "\r\n".join(sorted(words)),
            "tags": "farmer\tfarmer\tnoun\nbasket\tnoun\n\ncarried\tcarry\tpast\ncarried\tcarry\tparticiple\n",
            "pairs": "".join(f"a {w.replace('er', 'uh')}.\ta {w}.\n" for w in sorted(words) if w.endswith("er")),
            "settings": 'mistakes = [[2, "brolly>umbrella"]]\n' + OF_FORMAT_1,
        }
    )
    options = "--words", "words", "--tags", "tags", "--pairs", "pairs", "--settings", "settings"
    assert tool("build", "a.txt", "-o", "full", *options).err == tool("build", "a.txt", "-o", "bare").err == ""
    assert cli("--model", "full", "-w", "the saxophoen, the brolly").out == "the saxophone, the umbrella\n"
    full, bare = (SpellCorrector(KnownWordsProviderUsingRAM(name)) for name in ("full", "bare"))
    costs = [next(e.channel for e in each.explain("farmuh") if e.word == "farmer") for each in (full, bare)]
    assert costs[0] < costs[1] - 3
    assert KnownWordsProviderUsingRAM("full").known(["lantern", "saxophone"]) == {"saxophone"}


@pytest.mark.parametrize(
    ("files", "args", "words"),
    [
        ({}, ["none.txt"], ["none.txt", "no such file"]),
        ({"b.txt": "1, 2, 3!"}, ["b.txt"], ["no words"]),
        ({"b.txt": ""}, ["b.txt"], ["no words"]),
        ({"b.txt": "żaba".encode("cp1250")}, ["b.txt"], ["b.txt", "UTF-8"]),
        ({"b.xz": lzma.compress(TEXT.encode())[:-40]}, ["b.xz"], ["b.xz", "damaged"]),
        ({"b.gz": TEXT}, ["b.gz"], ["b.gz", "misnamed"]),
        ({"b.txt": " ".join(map(chr, range(0xAC00, 0xB000)))}, ["b.txt"], ["alphabet"]),
        ({}, ["/dev/null"], ["must be a file"]),
        ({"w": "2\nkot/AB\npies/C\n"}, ["a.txt", "--words", "w"], ["not a word list"]),
        ({"t": "kot noun\n"}, ["a.txt", "--tags", "t"], ["t:1", "word<TAB>tag"]),
        ({"s": "leters = 'a'"}, ["a.txt", "--settings", "s"], ["leters"]),
        ({"s": "[weights]\nbigram = 'x'"}, ["a.txt", "--settings", "s"], ["weights.bigram", "number"]),
        ({"s": "by_ear = ['f>ph']"}, ["a.txt", "--settings", "s"], ["by_ear"]),
        ({"s": "by_ear = [[6, 'ж>sh']]"}, ["a.txt", "--settings", "s"], ["by_ear", "ж>sh"]),
        ({"s": "[training]\nclasses = 5"}, ["a.txt", "--settings", "s"], ["settings"]),
        ({"s": "look_alikes = ['ab', 'c']"}, ["a.txt", "--settings", "s"], ["look_alikes"]),
        ({"s": "look_alikes = ['a']"}, ["a.txt", "--settings", "s"], ["look_alikes"]),
        ({"s": "prefixes = [1]"}, ["a.txt", "--settings", "s"], ["prefixes"]),
        ({"s": "rewrites = ['a']"}, ["a.txt", "--settings", "s"], ["rewrites"]),
        ({"s": "rewrites = [['(', 'a']]"}, ["a.txt", "--settings", "s"], ["rewrites"]),
        ({"s": "rewrites = [['a', '\\1']]"}, ["a.txt", "--settings", "s"], ["rewrites"]),
        ({"s": "weights.edges = [inf, 0, 0, 0, 0, 0, 0, 0]"}, ["a.txt", "--settings", "s"], ["weights.edges"]),
        ({"s": "spacing.lost_after.on = nan"}, ["a.txt", "--settings", "s"], ["spacing.lost_after"]),
        ({"s": "weights.most_candidates = 9_999_999_999"}, ["a.txt", "--settings", "s"], ["most_candidates"]),
        ({"s": "weights.network_window = [7.5, 5]"}, ["a.txt", "--settings", "s"], ["network_window"]),
        ({"s": "network.window = 0"}, ["a.txt", "--settings", "s"], ["window"]),
        ({"s": "network.batch = 8"}, ["a.txt", "--settings", "s"], ["network.batch"]),
        ({"s": "network.dropout = 2"}, ["a.txt", "--settings", "s"], ["network.dropout"]),
        ({"s": "="}, ["a.txt", "--settings", "s"], ["TOML"]),
    ],
)
def test_bad_input_leaves_nothing(tool, make, folder, files, args, words):
    make({"a.txt": TEXT, **files})
    assert tool("build", *args, "-o", "m").refused(*words)
    assert not (folder / "m").exists()


def test_the_user_s_own_files_are_not_replaced(tool, make, folder):
    make({"a.txt": TEXT, "words/mine.txt": "precious"})
    assert tool("build", "a.txt", "-o", ".").refused("words", "in the way")
    assert tool("build", "a.txt", "-o", "a.txt").refused("a.txt")
    assert files_of(folder) == {"a.txt": TEXT.encode(), "words/mine.txt": b"precious"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_build_leaves_the_old_model(tool, make, folder, number):
    make({"a.txt": TEXT, "long.txt": english(30_000)})
    tool("build", "a.txt", "-o", "m")
    before = files_of(folder / "m")
    with subprocess.Popen(["spellcorr-model", "build", "long.txt", "-o", "m"]) as child:
        while not any(folder.glob("m/.draft-*/words.bin")):
            assert child.poll() is None
            time.sleep(0.005)
        child.send_signal(number)
    after = files_of(folder / "m")
    assert child.returncode and before.items() <= after.items()
    assert after == before or number == signal.SIGKILL


def test_without_the_extra_it_says_what_to_install(tool, make):
    make({"a.txt": TEXT, "bare/numpy.py": "raise ModuleNotFoundError(name='numpy')", "f.tsv": "kto\tkot"})
    make({"1grams_fixed": "5 kot"})
    bare = {"PYTHONPATH": "bare"}
    assert tool("build", "a.txt", "-o", "m", env=bare).refused("numpy", "pip install 'spellcorr[train]'")
    for args in (
        ["-h"],
        ["info"],
        ["learn", "f.tsv"],
        ["import", "1grams_fixed", "-o", "m"],
        ["export", "m", "-o", "x"],
    ):
        assert tool(*args, env=bare).err == ""


def test_info(tool, make):
    assert all(fact in tool("info", "pl").out for fact in ["MB", "format version", "wordfreq"])
    make({"lists/1grams_fixed": "5 kot"})
    assert tool("info", "xx").refused("xx", "pl") and tool("info", "lists").refused("not a compiled model")


@settings(max_examples=25)
@given(st.text(st.one_of(st.sampled_from("abAB żŻİßσς'’-.,\n  \u0301"), st.characters(codec="utf-8")), max_size=60))
def test_any_text_gives_a_model_or_a_message(tmp_path_factory, text):
    folder = tmp_path_factory.mktemp("any")
    (folder / "a.txt").write_bytes(text.encode())
    try:
        sources, chosen, corpus = complete(Sources([Text(folder / "a.txt")]), {})
    except SpellcorrError as error:
        assert "no words" in str(error) and not {"a", "b", "A", "B", "ż"} & set(text.split())
        return
    Build(sources, chosen, folder, corpus).run()
    found = SpellCorrector(spellcorr.KnownWordsProviderUsingMultipleFiles(folder), BigramsProvider(folder)).check(text)
    assert all(text[c.start : c.end] == c.original for c in found)
