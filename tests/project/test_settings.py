"""Which settings a file gets, and how far they reach."""

import ntpath
import os
from types import SimpleNamespace

import pytest

from spellcorr.project import settings as module

WRONG, RIGHT = "ksiazka\n", "książka\n"


@pytest.mark.parametrize(
    ("files", "args", "output"),
    [
        ({"spellcorr.toml": 'only = ["spelling"]'}, [], WRONG),
        ({"spellcorr.toml": '\ufeffonly = "spelling"\r\nbigrams = false\r\nmin-confidence = 0.5\r\n'}, [], WRONG),
        ({"pyproject.toml": '[tool.spellcorr]\nonly = ["case"]\ntype = "bigfile"'}, [], WRONG),
        ({"pyproject.toml": '[tool]\nx = 1\nspellcorr.only = "case"'}, [], WRONG),
        ({"pyproject.toml": "[tool.other] not even TOML"}, [], RIGHT),
        ({"spellcorr.toml": 'only = "case"', "sub/pyproject.toml": "[project]"}, [], WRONG),
        ({"spellcorr.toml": 'only = "case"', "sub/spellcorr.toml": ""}, [], RIGHT),
        ({"spellcorr.toml": 'only = "case"'}, ["--only", "diacritics"], RIGHT),
        ({"spellcorr.toml": 'only = "case"'}, ["--isolated"], RIGHT),
        ({"other.toml": 'only = "case"'}, ["--config", "other.toml"], WRONG),
        ({"spellcorr.toml": 'model = "nowhere"'}, ["-l", "pl"], RIGHT),
        ({"sub/spellcorr.toml": 'dict = ["words"]', "sub/words": "ksiazka -> tom"}, [], "tom\n"),
        ({"spellcorr.toml": 'dict = "a"', "a": "ksiazka -> tom", "b": "inne"}, ["--dict", "b"], "tom\n"),
        ({"spellcorr.toml": 'dict = "a"', "a": "ksiazka -> tom", "b": "ksiazka -> rzecz"}, ["--dict", "b"], "rzecz\n"),
        ({"../config/spellcorr/dictionary.txt": "ksiazka -> tom"}, [], "tom\n"),
        ({"../config/spellcorr/dictionary.txt": "ksiazka -> tom"}, ["--isolated"], RIGHT),
    ],
)
def test_settings(cli, make, files, args, output):
    make({"sub/a.txt": WRONG} | files)
    result = cli(*args, "sub/a.txt")
    assert (result.out, result.err) == (output, "")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("min_confidence = 0.9", ["spellcorr.toml", "min_confidence", "min-confidence"]),
        ("min-confidence = 2", ["spellcorr.toml", "between 0 and 1"]),
        ("bigrams = 'maybe'", ["spellcorr.toml", "bigrams"]),
        ("only = [", ["spellcorr.toml", "TOML"]),
        ("dict = ['words.txt']", ["words.txt"]),
    ],
)
def test_bad_settings(cli, make, settings, words):
    make({"spellcorr.toml": settings})
    assert cli("-w", "tak").refused(*words)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_each_file_takes_the_nearest_settings(cli, make, jobs):
    make(
        {
            "spellcorr.toml": 'only = "diacritics"',
            "a.txt": "Ten zolw pszyszedł.\n",
            "en/spellcorr.toml": 'language = "en"',
            "en/sub/a.txt": "We recieve mail.\n",
            "old/pyproject.toml": '[tool.spellcorr]\nencoding = "cp1250"',
            "old/a.txt": "On pszyszedł.\n".encode("cp1250"),
        }
    )
    expected = "Ten żółw pszyszedł.\nWe receive mail.\n".encode() + "On przyszedł.\n".encode("cp1250")
    assert cli("-j", jobs, ".").bytes == cli("-j", jobs, "a.txt", "en/sub/a.txt", "old").bytes == expected


def test_a_review_adds_to_each_file_s_own_dictionary(cli, make, folder):
    make(
        {
            "a/spellcorr.toml": 'dict = "words"',
            "a/a.txt": WRONG,
            "b/spellcorr.toml": 'dict = "words"',
            "b/a.txt": "zolw",
        }
    )
    assert cli("--interactive", ".", input="d\nd\n").status == 0
    assert [(folder / name / "words").read_text() for name in "ab"] == [WRONG, "zolw\n"]


@pytest.mark.parametrize(
    "setting",
    [
        'dict = ["~/secret"]',
        'dict = "../secret"',
        'dict = "../new"',
        'dict = "link"',
        'dict = "up/secret"',
        'dict = ".git/config"',
        'model = "../secret"',
        'model = "model"',
    ],
)
def test_found_settings_stay_within_their_repository(cli, make, folder, setting):
    secret = "password=hunter2\n"
    make({"secret": secret, "p/.git/config": secret, "p/spellcorr.toml": setting, "p/a.txt": WRONG, "p/model/x": ""})
    for link, target in ("link", "secret"), ("up", "."), ("model/1grams_fixed", "secret"):
        os.symlink(folder / target, f"p/{link}")
    result = cli("--interactive", "p", input="d\n", env={"HOME": str(folder)})
    assert result.refused("spellcorr.toml", "outside", "--config") and "hunter2" not in result.err
    assert ((folder / "secret").read_text(), sorted(os.listdir())) == (secret, ["p", "secret"])


def test_a_settings_file_counts_by_its_target(cli, make):
    make({"secret": "hunter2 = 1", "p/.git/HEAD": "", "p/a.txt": WRONG})
    os.symlink("../secret", "p/spellcorr.toml")
    assert cli("p").refused("outside")


def test_without_a_repository_settings_reach_the_working_folder_and_their_own(cli, make):
    make({"words": "ksiazka -> tom", "p/spellcorr.toml": 'dict = "../words"', "p/a.txt": WRONG})
    assert cli("p").out == cli("--config", "spellcorr.toml", "a.txt", cwd="p").out == "tom\n"
    assert cli("a.txt", cwd="p").refused("../words", "outside")
    make({"spellcorr.toml": 'dict = "words"', "q/a.txt": WRONG})
    assert cli("a.txt", cwd="q").out == "tom\n"


def test_paths_on_windows(monkeypatch):
    monkeypatch.setattr(module, "os", SimpleNamespace(path=ntpath))
    paths = ["c:\\A\\b.txt", "C:\\ab\\b.txt", "D:\\a\\b.txt"]
    assert [module.is_within(path, "C:\\a") for path in paths] == [True, False, False]
