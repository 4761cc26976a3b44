"""The same output uncompiled, and with nowhere to write."""

import shutil
import sys
from pathlib import Path

import pytest
from corpora import inflecting
from samples import TEXT
from unidecode import unidecode

import spellcorr
from spellcorr.providers.models import bundle_folder, languages

SAMPLES = {"pl": TEXT, "en": "I recieved teh letter form my freind.\n", "zh": "少先队员因该为老年人让坐。\n"}


@pytest.mark.parametrize(
    ("language", "options"), [*((language, []) for language in languages()), ("pl", ["--method", "classic", "-b"])]
)
def test_uncompiled_code_gives_the_same_output(cli, folder, language, options):
    assert_the_same_uncompiled(cli, folder, SAMPLES[language], "-l", language, *options)


@pytest.mark.parametrize("options", [[], ["--fast"]])
def test_so_do_the_network_the_morphology_and_the_survey(cli, make, folder, tiny, options):
    typed = unidecode(inflecting(4, seed=1)) + "`kod` on już blaatem nad zorbtiami, podzorbitowy zorbitem kod.\n"
    make({"a.txt": typed, "words.txt": "zorbit"})
    assert_the_same_uncompiled(cli, folder, typed, "--model", tiny, "--dict", "words.txt", *options, "a.txt", "-")


def assert_the_same_uncompiled(cli, folder, text, *options):
    arguments = *options, "--json", "--check"
    expected = cli(*arguments, input=text).out
    shutil.copytree(Path(spellcorr.__file__).parent, "spellcorr", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    (folder / "ngrams").symlink_to(bundle_folder())
    assert "pure Python" in cli("-m", "spellcorr", "--version", program=sys.executable).out
    assert cli("-m", "spellcorr", *arguments, input=text, program=sys.executable).out == expected != ""


def test_a_home_that_cannot_be_written_is_needed_only_to_store_something(cli, make):
    make({"file": "", "nkjp/1grams_fixed": "1 żaba"})  # not even root can make a folder inside a file
    env = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], str(Path("file").resolve()))
    result = cli("-w", "pszyszedł", env=env)
    assert (result.out, result.err) == ("przyszedł\n", "")
    assert cli("--model", "nkjp", "-w", "zaba", env=env).refused("XDG_CACHE_HOME")


def test_several_first_uses_of_a_text_model_at_once(cli, make):
    make({"nkjp/1grams_fixed": "1 żaba"})
    result = cli("-c", "for _ in 1 2 3 4; do spellcorr --model nkjp -w zaba & done; wait", program="sh")
    assert (result.out, result.err) == ("żaba\n" * 4, "")
