"""spellcorr-model export and import, and the smoothing that they show."""

import gzip
import re
import subprocess
from collections import Counter
from itertools import pairwise
from math import log, log10
from random import Random

import pytest
from corpora import english, files_of
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector, SpellcorrError
from spellcorr.providers.models import bundled_language, has_bigrams
from spellcorr.training.exchange.importing import import_model
from spellcorr.training.ngram_model import NgramModel, tokens_of

pytest.importorskip("numpy")

RANDOM = Random(0)
RARE = sorted({"".join(RANDOM.choices("bcdfghk", k=3)) + "um" for _ in range(300)})
ZIPF = [1 / rank for rank in range(1, len(RARE) + 1)]
# Counts of 1 to 4 fall off as in real text.
TEXT = english(200) + "".join(f"{word} {' '.join(RANDOM.choices(RARE, ZIPF, k=3))}.\n" for word in RARE * 2)
SENTENCES = [*english(20, seed=1).splitlines(), "basket the the farmer", "The zebra carried 5 zebras, London.", ""]
TYPED, MEANT = "The teachr carried the beautifull basket.", "The teacher carried the beautiful basket.\n"
ARPA = """\
A comment.

\\data\\
ngram 1=8
ngram 2=4
ngram 3=1

\\1-grams:
-2\t<unk>\t0
0\t<s>\t-0.3
-0.7\t</s>
-0.7\tDzięki\t-1
-1\tdzięki,\t-1
-1\tłasce\t-0.2
-0.6\tlasce\t-0.2
-1\to\t-2

\\2-grams:
-0.3\t<s> Dzięki\t-0.1
-0.05\tDzięki łasce
-0.05\tdzięki, łasce
-0.2\to lasce

\\3-grams:
-0.1\t<s> Dzięki łasce

\\end\\
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    (folder / "a.txt").write_text(TEXT)
    for args in (["build", "a.txt", "-o", "m"], ["export", "m", "-o", "m.arpa"]):
        subprocess.run(["spellcorr-model", *args], cwd=folder, check=True)
    return folder


def textbook(lines):
    """Interpolated modified Kneser-Ney, straight from Chen and Goodman."""

    def discounting(counts):
        n = Counter(counts.values())
        y = n[1] / (n[1] + 2 * n[2])
        found = [0, *(k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3))]
        return lambda count: count - found[min(count, 3)]

    pairs = Counter(pair for line in lines for pair in pairwise([".", *tokens_of(line), "."]))
    contexts = Counter(second for _, second in pairs)
    high, low = discounting(pairs), discounting(contexts)
    spare = (1 - sum(map(low, contexts.values())) / len(pairs)) / (len(contexts) + 1)

    def probability(first, second):
        row = [count for (word, _), count in pairs.items() if word == first]
        lower = low(contexts[second]) / len(pairs) + spare
        return high(pairs[first, second]) / sum(row) + (1 - sum(map(high, row)) / sum(row)) * lower

    return probability


def test_the_smoothing_is_interpolated_modified_kneser_ney(built):
    model, reference = NgramModel(built / "m"), textbook(TEXT.splitlines())
    counts = Counter(token for line in TEXT.splitlines() for token in [*tokens_of(line), "."])
    words = [word for word, count in counts.items() if count > 1]  # the bigrams of the others are pruned
    for first in (".", "the", "farmer", "basket", RARE[0]):
        # The prior, its factor and the backoff are each rounded to an eighth of a nat.
        assert max(abs(log(model.probability(first, word) / reference(first, word))) for word in words) < 3 / 16
        assert sum(model.probability(first, word) for word in [*words, "unknown"]) == pytest.approx(1, abs=0.07)


def test_kenlm_loads_our_arpa_and_scores_as_we_do(built):
    kenlm = pytest.importorskip("kenlm")
    ours, theirs = NgramModel(built / "m"), kenlm.Model(str(built / "m.arpa"))
    for tokens in map(tokens_of, SENTENCES):
        assert theirs.score(" ".join(tokens)) == pytest.approx(ours.score(tokens), abs=1e-3)


def test_arpa_comes_back_with_the_same_probabilities(built, tool, cli):
    assert tool("export", built / "m", "-o", "m.arpa.gz").err == ""
    with gzip.open("m.arpa.gz") as file:
        assert file.read() == (built / "m.arpa").read_bytes()
    assert tool("import", "m.arpa.gz", "-o", "back", "--like", built / "m").err == ""
    before, after = NgramModel(built / "m"), NgramModel("back")
    for tokens in map(tokens_of, SENTENCES[:-2]):
        assert after.score(tokens) == pytest.approx(before.score(tokens), abs=0.03 * len(tokens))
    # The priors are frequencies again, and not the file's counts of contexts.
    assert log10(after.prior("the") / before.prior("the")) == pytest.approx(0, abs=0.1)
    assert cli("--model", "back", "-t", "MultipleFiles", "-w", TYPED).out == MEANT


def test_the_lists_come_back_with_the_same_counts(built, tool, cli, folder):
    assert tool("export", built / "m", "-o", "lists", "--format", "lists").err == ""
    written = {name: text.decode().splitlines() for name, text in files_of(folder / "lists").items()}
    assert sorted(written["1grams_fixed"]) == sorted(sum((written[n] for n in written if "1grams_s" in n), []))
    counts = {pair: int(n) for n, pair in (line.split(" ", 1) for line in written["2grams_splitted/2grams_th"])}
    for pair in ("the farmer", "the baker", "the yellow"):
        assert counts[pair] == pytest.approx(TEXT.lower().count(pair), rel=0.08)
    assert tool("import", "lists", "-o", "back", "--like", built / "m").err == ""
    for model in ("lists", "back"):
        for kind in ("RAM", "BigFile", "MultipleFiles"):
            assert cli("--model", model, "-t", kind, "-w", TYPED).out == MEANT
    assert BigramsProvider("back").known(["farmer", "the"], "the") == {"farmer"}
    assert tool("export", built / "m", "-o", "lists", "--format", "lists").refused("lists", "new name")


def test_a_foreign_arpa(tool, cli, make):
    make({"lm": "\ufeff" + ARPA.replace("\n", "\r\n").replace("\t", "  ")})
    result = tool("import", "lm", "-o", "m")
    assert result.status == 0 and "only the unigrams and bigrams" in result.err
    assert KnownWordsProviderUsingRAM("m").known(["dzięki", "łasce", "unk", "s"]) == {"dzięki", "łasce"}
    assert cli("--model", "m", "-w", "dzieki lasce, o lasce").out == "dzięki łasce, o lasce\n"


def test_a_changed_list_is_converted_again(cli, make):
    for word in ("żaba", "ząba"):
        make({"lists/1GRAMS_FIXED.txt": f"Counts\n\n  5 {word}\n"})
        assert cli("--model", "lists", "-w", "zaba").out == f"{word}\n"


def test_an_import_without_bigrams_does_not_keep_the_old_ones(tool, make):
    make({"lm.arpa": ARPA, "1grams_fixed": "5 kot\n"})
    assert tool("import", "lm.arpa", "-o", "m").status == 0 and has_bigrams("m")
    assert tool("import", "1grams_fixed", "-o", "m").status == 0 and not has_bigrams("m")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("lm.arpa", ARPA[: ARPA.index("-0.2\to")], ["cut short"]),
        ("lm.arpa", ARPA.replace("2=4", "2=5"), ["header"]),
        ("lm.arpa", ARPA.replace("-0.7\t</s>", "nan\t</s>"), ["lm.arpa:11", "log probability"]),
        ("lm.arpa", ARPA.replace("o lasce", "o kocie"), ["lm.arpa:22", "not among the unigrams"]),
        ("lm.arpa", "Ala ma kota", ["not an ARPA file"]),
        ("lm.arpa", ARPA.encode("utf-16"), ["UTF-8"]),
        ("1grams_fixed", "5 kot\npies 3\n", ["1grams_fixed:2", "count word"]),
        ("1grams_fixed", "5 123\n", ["no words"]),
        ("1grams_fixed", "5 кошка\n", ["--like"]),
    ],
)
def test_a_bad_source_leaves_the_old_model(tool, make, folder, name, content, words):
    make({name: content, "m/words.bin": "old"})
    assert tool("import", name, "-o", "m").refused(*words)
    assert files_of(folder / "m") == {"words.bin": b"old"}


def imports_or_is_refused(source, folder, sound=False):
    try:
        import_model(source, bundled_language(), folder)
    except SpellcorrError as error:
        assert not sound and "\n" not in str(error) and not folder.exists()
        return
    bigrams = BigramsProvider(folder) if has_bigrams(folder) else None
    found = SpellCorrector(KnownWordsProviderUsingRAM(folder), bigrams).check("dzieki lasce, o kot", suggestions=True)
    assert all(0 <= correction.confidence <= 1 for correction in found)
    assert -1e4 < NgramModel(folder).score(["dzięki", "łasce", "o", "kot"]) <= 0


ODD = st.sampled_from(
    ["0", "-99", "-inf", "inf", "nan", "1e400", "29", "-1e-9", "<s>", "</s>", ".", "\n", "", "\\end\\"]
)
CELLS = ARPA.replace("\t", " ").replace("\n", " \n ").split(" ")


@settings(max_examples=150)
@given(st.dictionaries(st.integers(0, len(CELLS) - 1), ODD | st.text(max_size=4), max_size=3))
@example({})
def test_any_arpa(tmp_path_factory, changes):
    folder = tmp_path_factory.mktemp("arpa")
    (folder / "lm.arpa").write_bytes(" ".join(changes.get(at, cell) for at, cell in enumerate(CELLS)).encode())
    imports_or_is_refused(folder / "lm.arpa", folder / "m", sound=not changes)


COUNT = st.sampled_from([0, 1, 1, 2, 3, 4, 50, 10**18 - 1]).map(str)
TOKEN = st.sampled_from(["kot", "Kot,", "o", "łasce.", "dzięki", "a-b", "'", "7", "k" * 60, "İ"]) | st.text(max_size=3)


@given(
    st.lists(st.tuples(COUNT, TOKEN).map(" ".join), max_size=8),
    st.lists(st.tuples(COUNT, TOKEN, TOKEN).map(" ".join), min_size=1, max_size=8),
    st.sampled_from([b"", b"", b"", b"\xff", b"\nx"]),
)
@example(["3 o"], ["2 o Kot,"], b"")
def test_any_lists(tmp_path_factory, unigrams, bigrams, tail):
    folder = tmp_path_factory.mktemp("lists")
    (folder / "2grams_splitted").mkdir()
    (folder / "1grams_fixed").write_bytes("\n".join(["99 kot", *unigrams]).encode())
    (folder / "2grams_splitted/2grams_other").write_bytes("\n".join(bigrams).encode() + tail)
    plain = all(re.fullmatch(r"[1-9]\d*( [a-zęłK,.-]+)+", line) for line in unigrams + bigrams)
    imports_or_is_refused(folder, folder / "m", sound=plain and not tail)
