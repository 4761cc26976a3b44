"""The same output uncompiled, and with nowhere to write."""

import shutil
import sys
from pathlib import Path

import pytest
from samples import TEXT

import spellcorr
from spellcorr.providers.models import bundle_folder, languages

SAMPLES = {"pl": TEXT, "en": "I recieved teh letter form my freind.\n", "zh": "少先队员因该为老年人让坐。\n"}


@pytest.mark.parametrize(
    ("language", "options"), [*((language, []) for language in languages()), ("pl", ["--method", "classic", "-b"])]
)
def test_uncompiled_code_gives_the_same_output(cli, folder, language, options):
    arguments = "-l", language, *options, "--json", "--check"
    expected = cli(*arguments, input=SAMPLES[language]).out
    shutil.copytree(Path(spellcorr.__file__).parent, "spellcorr", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    (folder / "ngrams").symlink_to(bundle_folder())
    assert "pure Python" in cli("-m", "spellcorr", "--version", program=sys.executable).out
    assert cli("-m", "spellcorr", *arguments, input=SAMPLES[language], program=sys.executable).out == expected != ""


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
