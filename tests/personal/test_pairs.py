"""Files of pairs, as people save them."""

import pytest

from spellcorr import SpellcorrError
from spellcorr.personal.pairs import read_pairs


@pytest.mark.parametrize(
    "content",
    [
        "zolw\tżółw\t12\nkto\tkot\n",
        "\tzolw\tżółw\tz zeszytu\n\t\t\t\n\tkto\tkot\t\n",
        "id\tRight\tuwagi\tWrong\n1\tżółw\t\tzolw\n\tkot\tczęste\tkto\n",
        'Moje błędy\t\t\r\n\r\n"nr"\t"błąd"\t"poprawnie"\r\n1\t"zolw"\t"żółw"\r\n2\t"kto"\t"kot"\r\n',
    ],
)
def test_more_columns(make, content):
    make({"a.tsv": content})
    assert [pair[:2] for pair in read_pairs("a.tsv")] == [("zolw", "żółw"), ("kto", "kot")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("1\tzolw\tżółw", ":1: .*header"),
        ("\tżółw\t3", ":1: .*header"),
        ("wrong\tright\nten\tzolw\tten żółw", ":2: more cells"),
        ("zolw\t\tżółw", ":1: .*both sides"),
        ("wrong\ta\tright\nzolw\tżółw", ":2: "),
    ],
)
def test_unclear_columns(make, content, words):
    make({"a.tsv": content})
    with pytest.raises(SpellcorrError, match=words):
        read_pairs("a.tsv")
