"""spellcorr-model."""

import pytest

PAIRS = """\
ksiazka\tksiążka
On pszyszedł do domu.\tOn przyszedł do domu.
To napewno dom.\tTo na pewno dom.
pszyszedł\tprzyszła
To jest dom.\tTo jest tom.
Ta ksiazka.\tTa ksiazka.
"""
REPORT = """\
kind          errors     fixed  misfixed      left   % fixed
diacritics         1         1         0         0     100.0
spelling           2         1         1         0      50.0
real-word          1         0         0         1       0.0
spacing            1         1         0         0     100.0
all                5         3         1         1      60.0

lines exactly right: 3 of 6 (50.0%)
right words spoilt: 1 of 9 (111.1 per 1,000)
"""
MISSES = """\
spelling:
  line 4: pszyszedł -> przyszedł, expected przyszła

real-word:
  line 5: dom -> dom, expected tom

spoilt:
  line 6: ksiazka -> książka, expected ksiazka

"""


@pytest.mark.parametrize(
    ("content", "args", "output"),
    [
        (PAIRS, [], REPORT),
        (PAIRS, ["-v"], MISSES + REPORT),
        ("\ufeffWrong\tRight\r\n\t\r\n" + PAIRS.replace("\n", "\t\r\n"), ["-t", "BigFile"], REPORT),
    ],
    ids=["plain", "verbose", "spreadsheet"],
)
def test_eval(cli, make, content, args, output):
    make({"pairs.tsv": content})
    assert cli("eval", "pairs.tsv", *args, program="spellcorr-model").out == output


@pytest.mark.parametrize(
    ("content", "words"),
    [("a\tb\na;b\n", ["pairs.tsv:2", "wrong<TAB>right"]), ("\n", ["no lines"]), (b"\xb3\tb", ["UTF-8"])],
)
def test_bad_pairs(cli, make, content, words):
    make({"pairs.tsv": content})
    assert cli("eval", "pairs.tsv", program="spellcorr-model").refused(*words)


def test_subcommands(cli):
    assert "eval" in cli("-h", program="spellcorr-model").out
    assert "--verbose" in cli("eval", "-h", program="spellcorr-model").out
    assert cli("nonsense", program="spellcorr-model").refused("nonsense")
    assert cli("eval", program="spellcorr-model").refused("PAIRS.tsv")
