"""The bundled Chinese model, through the command and the library."""

import json
import pickle
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spellcorr
from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, PersonalDictionary, SpellCorrector
from spellcorr.correction import splice
from spellcorr.personal.layer import Layer
from spellcorr.providers.models import bundled

WRONG, RIGHT = "少先队员因该为老年人让坐。", "少先队员应该为老年人让座。"
ESCAPED = {text: json.dumps({"a": text}) + "\n" for text in (WRONG, RIGHT)}


def chinese(bigrams=True, **options):
    folder = bundled("zh")
    return SpellCorrector(KnownWordsProviderUsingRAM(folder), BigramsProvider(folder) if bigrams else None, **options)


@pytest.fixture(scope="module")
def zh():
    return chinese()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (WRONG, RIGHT),
        ("我今天很高心见到你。", "我今天很高兴见到你。"),  # n for ng
        ("这个问题非常从要。", "这个问题非常重要。"),  # no sound in common but a rarer reading's
        ("我们要保护自己的合法权宜。", "我们要保护自己的合法权益。"),  # a tone
        ("他己经回家了。", "他已经回家了。"),  # a shape
        ("经济持续块速发展。", "经济持续快速发展。"),
        ("他迫不急待地打开了信。", "他迫不及待地打开了信。"),  # listed
        ("我用 Python 写了 3 个程续。", "我用 Python 写了 3 个程序。"),
    ],
)
def test_corrects(typed, meant):
    assert spellcorr.correct(typed, language="zh") == meant


@pytest.mark.parametrize(
    "text",
    [
        RIGHT,
        "少先隊員因該為老年人讓坐。",
        "私は毎日図書館で勉強します。",
        "I recieved teh letter in 2O24.",
        "请看 https://例子.com/因该/让坐 和 /home/因该/说明，还有 `因该`。",
        "请打开因该.txt",
        "一共是三万五千七百二十一元。",
        "记者李志成和王晓眀在北京报道。",
        "作者是约翰·米克尔思韦特。",
        "",
    ],
)
def test_leaves_alone(zh, text):
    assert zh.check(text) == []


def test_the_papers_example_is_not_a_listed_pair(zh):
    listed = KnownWordsProviderUsingRAM(bundled("zh")).language.meta["mistakes"]
    assert not any(wrong in WRONG for wrong in listed)
    assert all(zh.sentence_correction(f"{wrong}。") == f"{right}。" for wrong, right in listed.items())


def test_only_fast_does_without_the_network(cli, zh, tmp_path):
    assert zh.check(WRONG)[0].confidence != chinese(fast=True).check(WRONG)[0].confidence
    model = shutil.copytree(bundled("zh"), tmp_path / "zh", ignore=shutil.ignore_patterns("network.bin"))
    assert cli("--model", model, "--fast", "--min-confidence=0.3", input=WRONG).out == RIGHT
    assert cli("--model", model, input=WRONG).refused("network.bin")


def test_a_sentence_of_more_close_calls_than_the_network_has_room_for(zh):
    assert zh.sentence_correction("他己经回家了，" * 40) == "他已经回家了，" * 40


def test_a_correction_is_a_whole_word(cli):
    found = chinese().check(WRONG)
    assert [(c.start, c.original, c.replacement) for c in found] == [(4, "因该", "应该"), (10, "让坐", "让座")]
    assert found[1].kind == "spelling" and all(0.3 < c.confidence <= 1 for c in found)
    result = cli("-l", "zh", "--check", input=WRONG)
    assert result.status == 1 and "因该" in result.out and "让座" in result.out
    assert '"让座"' in cli("-l", "zh", "--json", input=WRONG).out
    assert f"+{RIGHT}" in cli("-l", "zh", "--diff", input=WRONG + "\n").out


@pytest.mark.parametrize(
    ("options", "output"),
    [
        (["-t", "BigFile"], RIGHT),
        (["-t", "MultipleFiles"], RIGHT),
        (["--fast", "--min-confidence", "0.3"], RIGHT),
        (["--min-confidence", "1"], WRONG),
        (["--only", "diacritics,case"], WRONG),
        (["--only", "spelling,real-word"], RIGHT),
    ],
)
def test_options(cli, options, output):
    assert cli("-l", "zh", *options, input=WRONG).out == output


@pytest.mark.parametrize("options", [{"method": "window"}, {"bigrams": False}])
def test_the_simpler_ways(options):
    corrector = chinese(**options)
    assert corrector.sentence_correction("我们明天去图书官看书。") == "我们明天去图书馆看书。"
    assert corrector.check(RIGHT) == []


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-l", "zh", "--method", "classic"], ["classic", "characters, window"]),
        (["-l", "pl", "--method", "window"], ["window", "noisy-channel"]),
        (["-l", "zh", "--method", "window", "--no-bigrams"], ["window", "n-grams"]),
    ],
)
def test_a_method_that_does_not_fit_is_refused(cli, options, words):
    assert cli(*options, input=WRONG).refused(*words)


def test_commands_for_words_refuse_characters(cli):
    assert cli("export", "zh", "-o", "zh.arpa", program="spellcorr-model").refused("export", "characters")


@pytest.mark.parametrize(
    ("options", "typed", "meant"),
    [
        (
            ["--format", "markdown"],
            "# 标题\r\n\r\n少先队员**因该**为老年人让坐。",
            "# 标题\r\n\r\n少先队员**应该**为老年人让座。",
        ),
        (["--format", "html"], f'<p title="因该">{WRONG}</p>', f'<p title="因该">{RIGHT}</p>'),
        (["--format", "csv", "--column", "乙"], f"\ufeff甲,乙\n{WRONG},{WRONG}\n", f"\ufeff甲,乙\n{WRONG},{RIGHT}\n"),
        (["--format", "jsonl", "--field", "a"], ESCAPED[WRONG], ESCAPED[RIGHT]),
    ],
)
def test_formats(cli, options, typed, meant):
    assert cli("-l", "zh", *options, input=typed).out == meant


def test_suggest_and_providers(zh):
    assert zh.suggest("己经")[0].word == "已经" and "应该" in [word for word, _ in zh.suggest("因该", 2)]
    assert "让座" in [word for word, _ in zh.suggest("让坐", 2)]
    assert zh.suggest("应该")[0].word == "应该"
    assert zh.correction("官", "我们明天去图书") == "馆"
    words, pairs = KnownWordsProviderUsingRAM(bundled("zh")), BigramsProvider(bundled("zh"))
    assert words.known(["让座", "让坐", "dom", ""]) == {"让座"} and words.P("的") > words.P("让座") > 0
    assert pairs.known(["该", "鳄"], "应") == {"该"} and pairs.P("我 们") > pairs.P("让 座") > 0


@pytest.mark.parametrize(
    ("dictionary", "typed", "meant"),
    [
        (PersonalDictionary(["因该"]), "你因该知道。他己经回家了。", "你因该知道。他已经回家了。"),
        (PersonalDictionary(["迫不急待"]), "他迫不急待地打开了信。", "他迫不急待地打开了信。"),
        (PersonalDictionary([], {"老年人": "长者"}), RIGHT, "少先队员应该为长者让座。"),
        (PersonalDictionary([], {"app": "应用"}), "这个app比apple好。", "这个应用比apple好。"),
        (PersonalDictionary(["星澜引擎"]), "我们发布了星蓝引擎的新版本。", "我们发布了星澜引擎的新版本。"),
    ],
)
def test_dictionary(dictionary, typed, meant):
    corrector = pickle.loads(pickle.dumps(chinese(dictionary=dictionary)))
    assert corrector.sentence_correction(typed) == meant


def test_the_layer_carries_over_to_new_sentences(zh):
    ngrams = dict.fromkeys(["星 澜", "澜 引", "星 澜 引", "澜 引 擎"], 3)
    taught = chinese(layer=Layer(ngrams=ngrams, mistakes={"栏": {"澜": 3}}))
    text = "他们也在使用星栏引擎。"
    assert "星澜" in taught.sentence_correction(text) and "星澜" not in zh.sentence_correction(text)


PIECES = [
    WRONG,
    "因该",
    "让坐",
    "己经",
    "迫不急待",
    "我们",
    "，",
    "。",
    " ",
    "\n",
    "\r\n",
    "**",
    "<b>",
    "a",
    "3.",
    "們",
    "𠮷",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.integers(1, 9))
def test_buffering_and_suggestions_change_nothing(zh, text, size):
    whole = zh.sentence_correction(text)
    chunks = [text[at : at + size] for at in range(0, len(text), size)]
    assert "".join(splice(source, found) for source, found in zh.stream(chunks, suggestions=True)) == whole
    assert len(whole) == len(text)


def test_a_line_without_stops_is_read_to_its_end(zh):
    for filler in "今天天气很好，" * 100, "今天天气很好 " * 100:
        assert zh.sentence_correction(f"{filler}他己经回家了") == f"{filler}他已经回家了"
