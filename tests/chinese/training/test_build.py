"""Builds small models of characters."""

import random
from math import exp
from pathlib import Path

import pytest
from corpora import files_of

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector
from spellcorr.chinese.ngrams import Ngrams
from spellcorr.chinese.sentence import Sentence
from spellcorr.chinese.window import suspects, window_scores
from spellcorr.providers.format1 import CHARACTER_WEIGHTS
from spellcorr.providers.models import bundle_folder
from spellcorr.storage.table import TableFile, write_tables

pytest.importorskip("numpy")
from spellcorr.chinese.training.build import CharacterBuild  # noqa: E402
from spellcorr.chinese.training.ngrams import ngram_tables, symbols_of  # noqa: E402
from spellcorr.chinese.training.sources import Knowledge  # noqa: E402
from spellcorr.personal.pairs import Pair  # noqa: E402
from spellcorr.training.recipe import read_settings  # noqa: E402

PARTS = [["我们", "你们", "老师"], ["应该", "因为下雨", "已经"], ["回家", "坐下", "让座"], ["。"]]
SOUNDS = "wo3 men5 ni3 lao3 shi1 ying1 gai1 yin1 wei4 xia4 yu3 yi3 jing1 hui2 jia1 zuo4 rang4 zuo4"
READINGS = {
    letter: [sound] for letter, sound in zip("我们你老师应该因为下雨已经回家坐让座", SOUNDS.split(), strict=True)
}


def sentences(count):
    choose = random.Random(0).choice
    return ["".join(map(choose, PARTS)) for _ in range(count)]


def test_symbols():
    assert symbols_of(["用 Python 3.11 写,好 不好?「好」。再见"]) == "\n用A0写，好，不好？“好”。\n再见"


@pytest.mark.parametrize("most", [1000, 60])
@pytest.mark.parametrize("context", ["", "我们", "下雨回", "座我"])
def test_probabilities_sum_to_one(tmp_path, most, context):
    text, path, sentence = symbols_of(sentences(60)), str(tmp_path / "ngrams"), Sentence()
    write_tables(path, {"orders": {"x": 3}}, ngram_tables("x", text, 3, 1, most))
    model, total = Ngrams(TableFile(path), "x", sentence, CHARACTER_WEIGHTS), 0.0
    for symbol in set(text) - {"\n"}:
        sentence.read(context + symbol, 0)
        model.read()
        total += exp(-model.costs[sentence.size - 1])
    assert 0.9 < total < 1.07  # less what a sentence's start gets, and each cost is rounded to a byte


def test_the_window_finds_the_dear_place():
    assert suspects(window_scores([2, 2, 2, 2, 14, 2, 2, 2, 2], 3), 1.5) == [4]


def test_a_built_model_corrects_and_is_the_same_each_time(tmp_path):
    settings = read_settings(Path(bundle_folder(), "zh", "recipe.toml"))
    settings["sources"] |= {"conversation": ["all"]}
    settings["cloze"] |= {"symbols": 20, "widths": [4, 8, 4]}
    settings["training"] |= {"folds": 2, "epochs": 60, "hidden": [8], "ngram_beam": 30.0}
    settings["weights"] |= {"beam": 30.0, "ngram_beam": 30.0}
    right = sentences(200)
    pairs = [Pair(text.replace("应", "因") if n % 2 else text, text) for n, text in enumerate(right)]
    words = {word: 0.1 for part in PARTS[:3] for word in part}
    knowledge = Knowledge(READINGS, {}, {}, {}, {}, frozenset(), words, [], [])
    for folder in (tmp_path / "a", tmp_path / "b"):
        folder.mkdir()
        CharacterBuild({"all": symbols_of(right)}, pairs, knowledge, settings, folder).run()
    assert files_of(tmp_path / "a") == files_of(tmp_path / "b")
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(folder), BigramsProvider(folder))
    assert corrector.sentence_correction("老师因该回家。我们因为下雨回家。") == "老师应该回家。我们因为下雨回家。"
