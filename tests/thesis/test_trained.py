"""Trains each method for seconds on a tiny made-up language, and tries it on words that it has not seen."""

import pickle
import signal
import subprocess
from importlib.util import find_spec
from itertools import product
from math import exp
from pathlib import Path
from random import Random

import pytest

from spellcorr import KnownWordsProviderUsingRAM, SpellCorrector
from spellcorr.errors import ModelError
from spellcorr.storage.arrays import load_arrays

pytestmark = pytest.mark.skipif(
    not all(map(find_spec, ["torch", "gensim", "matplotlib"])), reason="needs the extra: pip install '.[neural]'"
)

WORDS = [
    "".join(parts) for parts in product(["ka", "mo", "ti", "że", "pu"], ["ża", "żo", "żu"], ["na", "le", "ry"], "bdgs")
]
Random(0).shuffle(WORDS)
SEEN, UNSEEN = WORDS[:150], WORDS[150:]
QUICK = "--pairs", "pairs.tsv", "--generated", "0", "--hidden", "24"
ELMO = "--corpus", "corpus.txt", "--elmo-size", "16", "--elmo-steps", "40"


def bare(word):
    return word.replace("ż", "z")


def rows(words, spoil=bare):
    return "".join(f"{spoil(word)}\t{word}\n" for word in words)


@pytest.fixture(autouse=True)
def _language(make, folder, monkeypatch):
    monkeypatch.setenv("SPELLCORR_WEIGHTS", str(folder / "weights"))
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    corpus = "".join(f"ten {word} oraz {other}\n" for word, other in zip(SEEN, reversed(SEEN), strict=True))
    make(
        {"lists/1grams_fixed": "".join(f"5 {word}\n" for word in WORDS), "pairs.tsv": rows(SEEN), "corpus.txt": corpus}
    )


@pytest.fixture
def model(cli):
    return lambda *args: cli(*args, "--model", "lists", program="spellcorr-model")


def corrector(method):
    return SpellCorrector(KnownWordsProviderUsingRAM("lists"), method=method)


def accuracy(method, words, spoil=bare):
    answers = corrector(method).sentence_correction(" ".join(map(spoil, words))).split()
    return sum(answer == word for answer, word in zip(answers, words, strict=True)) / len(words)


def saved(pattern):
    return list(Path("weights").glob(f"*/{pattern}"))


@pytest.mark.parametrize(("method", "more"), [("lstm-1", ()), ("lstm-2", ()), ("lstm-elmo", ELMO)])
def test_networks_generalise(model, method, more):
    result = model("train", method, *QUICK, *more, "--steps", "200")
    assert "105 for training, 7 for development, 38 for the test" in result.out and not result.err
    assert accuracy(method, UNSEEN) >= 0.9
    assert [path.name for path in saved("*")] == [f"{method}.bin"]
    if more:
        losses = [float(line.split()[-1]) for line in result.out.splitlines() if line.startswith("ELMo")]
        assert losses[-1] < losses[0] - 0.15  # it starts at chance, and frequencies alone would leave it there


def test_only_two_directions_can_look_ahead(model, make):
    def moved(word):
        return word[:3] + word[4:] + word[3]  # the fourth letter to write is the last one read

    make({"pairs.tsv": rows(SEEN, moved)})
    for method in ("lstm-1", "lstm-2"):
        model("train", method, *QUICK, "--steps", "250")
    assert accuracy("lstm-1", UNSEEN, moved) < 0.8 < accuracy("lstm-2", UNSEEN, moved)


def test_a_network_needs_no_pairs(model):
    assert "of 2000 test pairs" in model("train", "lstm-2", "--hidden", "32", "--steps", "300").out
    assert accuracy("lstm-2", UNSEEN) >= 0.9


def test_a_network_in_use(model, cli, make, monkeypatch):
    model("train", "lstm-2", *QUICK, "--steps", "200")
    word, lstm = UNSEEN[0], pickle.loads(pickle.dumps(corrector("lstm-2")))
    kept = f"{SEEN[0]} {'kaza' * 5} привет {bare(word)}.pl\r\n"  # known, too long, in another script, an address
    assert lstm.sentence_correction(f"{bare(word).title()}, {kept}") == f"{word.title()}, {kept}"
    [(answer, probability)] = lstm.suggest(bare(word))
    assert answer == word and 0.5 < probability < 1

    make({"big.txt": f"{bare(word)} {kept}" * 5000, "unseen.tsv": rows(UNSEEN)})
    done = cli("--method", "lstm-2", "--model", "lists", "--jobs", "2", "big.txt", env={"OMP_NUM_THREADS": "2"})
    assert done.out == f"{word} {kept}" * 5000

    table = model("compare", "unseen.tsv", "--plot", "loss.svg").out.splitlines()
    [(share, _, _, loss, perplexity)] = [line.split()[1:] for line in table if line.startswith("lstm-2")]
    assert float(share) == pytest.approx(accuracy("lstm-2", UNSEEN), abs=0.001)
    assert float(perplexity) == pytest.approx(exp(float(loss)), abs=0.002) and float(loss) < 0.1
    assert "lstm-2, development" in Path("loss.svg").read_text("utf-8")

    speller, batches = type(lstm._method.speller), []
    read = speller.read
    monkeypatch.setattr(speller, "read", lambda self, words: batches.append(len(words)) or read(self, words))
    accuracy("lstm-2", UNSEEN)
    assert batches == [len(UNSEEN)]


@pytest.mark.parametrize(
    ("method", "args", "moment"),
    [
        ("lstm-elmo", (*QUICK, *ELMO, "--steps", "80"), b"lstm-elmo: step"),
        ("vector", ("--corpus", "corpus.txt", "--epochs", "800"), b"vector: step"),
    ],
)
def test_an_interrupted_run_ends_as_a_whole_one_does(model, method, args, moment):
    def arrays():
        return {name: array.tolist() for name, array in load_arrays(saved("*.bin")[0], "")[1].items()}

    model("train", method, *args)
    whole = arrays()
    command = ["spellcorr-model", "train", method, *args, "--model", "lists"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if line.startswith(moment))
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert arrays() == whole
    assert f"{method}: resuming after step" in model("train", method, *args).out
    assert arrays() == whole and not saved("*.checkpoint")


def test_vectors_learn_what_a_misspelling_means(model, make):
    # Each misspelling is one edit from two equally common words, and stands among the neighbours of one of them.
    random, stems = Random(0), ["kamor", "tipul", "benat", "dosyg", "wucel", "fijan", "rehob", "zylek"]
    meant = {stem + "x": stem + "ao"[number % 2] for number, stem in enumerate(stems)}
    topics = {stem + end: SEEN[5 * at : 5 * at + 5] for at, (stem, end) in enumerate(product(stems, "ao"))}
    uses = [*zip(topics, topics, strict=True), *meant.items()] * 60
    corpus = "".join(" ".join([typed, *random.sample(topics[word], 4)]) + "\n" for typed, word in uses)
    make({"corpus.txt": corpus, "lists/1grams_fixed": "".join(f"5 {word}\n" for word in topics)})
    assert not model("train", "vector", "--corpus", "corpus.txt", "--dimensions", "20", "--epochs", "30").err
    text = " ".join(meant)
    assert corrector("vector").sentence_correction(text).split() == list(meant.values())
    assert corrector("edit-distance").sentence_correction(text).split() == [stem + "a" for stem in stems]


@pytest.mark.parametrize("name", ["ready.txt", "ready.bin.gz"])
def test_ready_vectors(model, make, name):
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(2)
    vectors.add_vectors(["Kotx", "kota", "koty", "kotx", "łotx"], [[9, 1], [0, 1], [1, 0], [0, 1], [1, 0]])
    vectors.save_word2vec_format(name, binary=".bin" in name)
    make({"lists/1grams_fixed": "9 kota\n1 koty\n50 łoty\n"})
    assert "4 words in 2 dimensions" in model("train", "vector", "--vectors", name).out
    # Meaning outweighs frequency, then a second edit; without a vector only the edits are left.
    assert corrector("vector").sentence_correction("kotx łotx kotaa") == "koty koty kota"


def test_missing_and_bad_weights(model, cli, make):
    assert cli("--method", "lstm-2").refused("run: spellcorr-model train lstm-2\n")
    assert cli("--method", "vector", "--model", "lists").refused("train vector --model", "--corpus")
    make({"ready.txt": "1 2\nkot 1 0\n"})
    model("train", "vector", "--vectors", "ready.txt")
    [path] = saved("vector.bin")

    class Trap:
        def __reduce__(self):
            return open, ("sprung", "w")

    for content in (path.read_bytes()[:-9], pickle.dumps(Trap())):
        path.write_bytes(content)
        with pytest.raises(ModelError, match="damaged.*spellcorr-model train vector"):
            corrector("vector")
    assert not Path("sprung").exists()


@pytest.mark.parametrize(
    ("args", "content", "message"),
    [
        (["lstm-1", "--pairs"], "to zdanie\tto zdanie\nkoot\tkot\n", "found 1"),
        (["vector", "--corpus"], "za mało słów", "3 different words"),
        (["vector", "--corpus"], b"\xb3\xb9ka", "UTF-8"),
        (["vector", "--vectors"], "3 2\nkot 1 0\n", "word2vec's text format"),
    ],
)
def test_bad_data(model, make, args, content, message):
    make({"bad.txt": content})
    assert model("train", *args, "bad.txt").refused(message)
