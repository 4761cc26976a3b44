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

pytest.importorskip("torch")
from spellcorr.chinese.training.build import CharacterBuild  # noqa: E402
from spellcorr.chinese.training.corpus import SymbolText, read_text  # noqa: E402
from spellcorr.chinese.training.likeness import misspellings  # noqa: E402
from spellcorr.chinese.training.made_up import Mistyper  # noqa: E402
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


def test_a_counted_word_that_sounds_like_a_far_commoner_one_is_a_misspelling():
    words = {"应该": 1e-3, "因该": 1e-7, "让座": 1e-6, "让坐": 1e-7, "坐下": 1e-3, "座下": 1e-7}
    knowledge = Knowledge(READINGS, {}, {}, {}, {}, frozenset(), words, [], [], {}, frozenset(["因该", "让坐"]))
    assert misspellings(knowledge, [["ng$", "n"]], 500) == {"因该"}


def test_the_window_finds_the_dear_place():
    assert suspects(window_scores([2, 2, 2, 2, 14, 2, 2, 2, 2], 3), 1.5) == [4]


def test_a_line_is_held_out_whatever_else_is_in_its_file():
    lines = sentences(200)
    whole, part = read_text(lines, 0.3), read_text(lines[:9:-1], 0.3)
    assert set(part.held_out.split()) <= set(whole.held_out.split()) != set()
    assert sorted((whole.symbols + whole.held_out).split()) == sorted(set(lines))


def test_made_up_errors_come_at_their_rates():
    mistyper = Mistyper([("因", "应", 0.009), ("英", "应", 0.001)], 1.0, {})
    right = symbols_of(["我们应该回家。"] * 2000)
    pairs = list(mistyper.pairs(right, 0.01, 3))
    typed = "".join(pair.typed for pair in pairs)
    meant = "".join(pair.meant for pair in pairs)
    assert meant == typed.replace("因", "应").replace("英", "应") != right == meant.replace("，", "。\n")
    assert 120 < typed.count("因") < 160 and 4 < typed.count("英") < 30


def built(folder, network=None):
    settings = read_settings(Path(bundle_folder(), "zh", "recipe.toml"))
    settings["sources"] |= {"conversation": ["all"], "first_lines": [1]}
    settings["network"] |= {"widths": [8, 8, 16, 4], "window": 12, "batch": 240, "sampled": 16, "rate": 0.03}
    settings["training"] |= {"folds": 2, "made_up_errors": {"all": 0.05}, "source_weights": [1, 1]}
    settings["weights"] |= {"beam": 30.0, "ngram_beam": 30.0, "close_call": 0.0}
    settings["training"]["epochs"] = dict.fromkeys(settings["training"]["epochs"], 40)
    right = sentences(200)
    pairs = [Pair(text.replace("应", "因") if n % 2 else text, text) for n, text in enumerate(right)]
    words = {word: 0.1 for part in PARTS[:3] for word in part}
    knowledge = Knowledge(READINGS, {}, {}, {}, {}, frozenset(), words, [], [], {"座": ["坐"]})
    texts = {"all": SymbolText(symbols_of(right), symbols_of(right[:40]))}
    folder.mkdir(exist_ok=True)
    CharacterBuild(texts, pairs, knowledge, settings, folder).run(network)
    return folder


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return built(tmp_path_factory.mktemp("characters"))


@pytest.mark.parametrize("fast", [False, True])
def test_a_built_model_corrects(model, fast):
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(model), BigramsProvider(model), fast=fast)
    assert corrector.sentence_correction("老师因该回家。我们因为下雨回家。") == "老师应该回家。我们因为下雨回家。"


def test_a_characters_form_in_the_other_script_is_no_candidate(model):
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(model), BigramsProvider(model))
    assert corrector.suggest("让坐")[0].word == "让座"
    assert "坐下" not in [word for word, _ in corrector.suggest("座下")]


def test_a_build_is_the_same_each_time_and_with_a_kept_network(model, tmp_path):
    assert files_of(built(tmp_path / "again")) == files_of(model)
    assert files_of(built(tmp_path / "kept", model / "network.bin")) == files_of(model)
