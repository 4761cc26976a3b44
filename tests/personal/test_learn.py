"""spellcorr-model learn, the user's layer, and feedback from --interactive."""

import json
import pickle

import pytest
from corpora import files_of
from hypothesis import given, settings
from hypothesis import strategies as st

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector
from spellcorr.personal.feedback import learn
from spellcorr.personal.layer import Layer
from spellcorr.personal.pairs import Pair
from spellcorr.providers.models import languages

LESSONS = {
    "Mam nowy kmptr w domu.": "Mam nowy komputer w domu.",
    "Czytam drugi dom tej powieści.": "Czytam drugi tom tej powieści.",
    "Serwer to kubnets, wiesz?": "Serwer to kubernetes, wiesz?",
    "Plik ksiazka jest pusty.": "Plik ksiazka jest pusty.",
    "Mówię po Polsku od roku.": "Mówię po polsku od roku.",
}
FEEDBACK = "".join(f"{wrong}\t{right}\n" for wrong, right in LESSONS.items())
WRONG, RIGHT = ("\n\n".join(side) for side in (LESSONS, LESSONS.values()))


def corrector_with(layer):
    return SpellCorrector(KnownWordsProviderUsingRAM(), BigramsProvider(), layer=layer)


def taught(lessons):
    return learn([Pair(*pair) for pair in lessons], KnownWordsProviderUsingRAM().known, corrector_with)


def test_learn_list_and_remove(tool, cli, make):
    make({"f.tsv": FEEDBACK, "dom.tsv": FEEDBACK.splitlines()[1]})
    untaught = cli(input=WRONG).out
    assert not set(untaught.split("\n\n")) & set(LESSONS.values())
    assert "5 lines" in tool("learn", "f.tsv").out
    assert cli(input=WRONG).out == cli("-j", "2", input=WRONG).out == cli(input=RIGHT).out == RIGHT
    assert cli("--isolated", input=WRONG).out == untaught
    assert "5 of 5" in tool("eval", "f.tsv", "--learnt").out and "0 of 5" in tool("eval", "f.tsv").out
    listing = tool("learn", "--list").out
    assert all(line in listing for line in ["kubernetes\n", "kmptr -> komputer (1)", "drugi [dom] tej -> tom"])
    tool("learn", "f.tsv")
    assert tool("learn", "--list").out == listing  # the same lines count once

    assert "4 lines" in tool("learn", "--remove", "dom.tsv").out
    assert cli(input=WRONG).out == RIGHT.replace(" tom ", " dom ")
    assert "Removed" in tool("learn", "--remove").out
    assert (cli(input=WRONG).out, tool("learn", "--list").out) == (untaught, "Nothing has been learnt.\n")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Kmptr się zepsuł.", "Komputer się zepsuł."),
        ("Uruchom kubrenetes jutro.", "Uruchom kubernetes jutro."),
        ("DRUGI DOM TEJ SERII", "DRUGI TOM TEJ SERII"),
        # The right word that was once wrong, among other neighbours:
        ("To jest mój dom. Ten dom stoi nad rzeką, a drugi dom jest biały.\nDom", None),
        ("Zobacz www.kmptr.pl albo kmptr@example.com", None),
    ],
)
def test_what_carries_over(typed, meant):
    corrector = pickle.loads(pickle.dumps(corrector_with(taught([*LESSONS.items(), ("dom", "tom")]))))
    assert corrector.sentence_correction(typed) == (meant or typed)


def test_a_writer_s_habit_becomes_a_rule(corrector):
    layer = taught((word.replace("sz", "x"), word) for word in ["szkoła", "koszula", "szafa", "kasza", "gruszka"])
    assert [rule[:2] for rule in layer.rules] == [("x", "sz")]
    assert corrector_with(layer).correction("xyxka") == "szyszka" != corrector.correction("xyxka")


def test_taught_bigrams_decide_between_candidates(corrector):
    layer = taught((line, line) for line in ["Gdzie stary kosiarz?", "To stary kosiarz.", "Idzie stary kosiarz."])
    assert corrector_with(layer).correction("koiarz", "stary") == "kosiarz"
    sure = [each.check("stary koiarz", suggestions=True)[0] for each in (corrector, corrector_with(layer))]
    assert sure[0].replacement != "kosiarz" or sure[1].confidence > sure[0].confidence + 0.05


def test_a_chinese_override_needs_two_characters_on_each_side():
    corrector = corrector_with(taught([("发展。今年来变化很大", "发展。近年来变化很大")]))
    assert corrector.sentence_correction("今年来的人少。今年春天。") == "近年来的人少。今年春天。"


def test_an_overlooked_error_does_not_become_a_word():
    layer = taught([("Ta ksiazka i kmptr.", "Ta ksiazka i komputer.")])
    assert corrector_with(layer).sentence_correction("Czytam, bo to dobra ksiazka.") == "Czytam, bo to dobra książka."


def test_the_later_lesson_and_then_the_dictionary_hold(tool, cli, make):
    make({"1.tsv": "drugi dom tej\tdrugi tom tej", "2.tsv": "drugi dom tej\tdrugi łom tej", "own": "dom"})
    tool("learn", "1.tsv")
    tool("learn", "2.tsv")
    assert cli("-w", "drugi dom tej").out == "drugi łom tej\n"
    assert cli("-w", "drugi dom tej", "--dict", "own").out == "drugi dom tej\n"


def test_each_model_has_its_own_layer_and_stays_as_it_is(tool, cli, make, folder):
    make({"1grams_fixed": "5 kot\n5 ma\n", "f.tsv": "ma qqq\tma kot"})
    tool("import", "1grams_fixed", "-o", "m")
    before = files_of(folder / "m")
    assert tool("learn", "f.tsv", "--model", "m").status == 0
    assert [cli("-w", "ma qqq", *model).out for model in (["--model", "./m/"], [])] == ["ma kot\n", "ma qqq\n"]
    assert files_of(folder / "m") == before and "your layer" in tool("info", "m").out


@pytest.mark.parametrize(
    ("language", "wrong", "right"),
    [
        ("en", "We sat on the bench all day.", "We sat on the beach all day."),
        ("zh", "我在家里看书。", "我在家里看树。"),
    ],
)
def test_other_languages(tool, cli, make, language, wrong, right):
    if language not in languages():
        pytest.skip("the model is not built")
    make({"f.tsv": f"{wrong}\t{right}"})
    assert tool("learn", "f.tsv", "-l", language).err == ""
    assert cli("-l", language, "-w", wrong).out == f"{right}\n"


def test_bad_feedback_and_a_damaged_layer(tool, cli, make, folder):
    make({"f.tsv": FEEDBACK, "bad.tsv": "kot\tkot\nkot kot\n", "other.tsv": "kot\t1\npies\t2\nżaba\t3\n"})
    assert tool("learn").refused("wrong<TAB>right")
    tool("learn", "f.tsv")
    assert tool("learn", "bad.tsv").refused("bad.tsv:2") and tool("learn", "other.tsv").refused("columns")
    (path,) = folder.parent.glob("config/spellcorr/layers/*.json")
    sound = json.loads(path.read_text())
    for text in (
        "{",
        "[]",
        json.dumps(sound | {"words": {"kot": "x"}}),
        json.dumps(sound | {"rules": [["a", "b", 1e999]]}),
    ):
        path.write_text(text)
        assert cli("-w", "kot").refused("pl.json", "damaged")
    path.write_text(json.dumps(sound | {"version": 2}))
    assert cli("-w", "kot").refused("upgrade")
    assert tool("learn").status == 0 and cli(input=WRONG).out == RIGHT


def test_lessons_given_at_once_are_all_kept(cli, make):
    make({f"{number}.tsv": line for number, line in enumerate(FEEDBACK.splitlines())})
    assert cli("-c", "for each in *.tsv; do spellcorr-model learn $each & done; wait", program="sh").err == ""
    assert cli(input=WRONG).out == RIGHT


def test_feedback_from_a_spreadsheet_and_swapped_columns(tool, make):
    make({"f.tsv": '\ufeff"Wrong"\t"Right"\r\n"kmptr"\t"komputer"\r\n', "swapped.tsv": "żółw\tżułw\ngóra\tgóar\n"})
    assert tool("learn", "f.tsv").err == "" and "precedent  [kmptr] -> komputer" in tool("learn", "--list").out
    assert "swapped" in tool("learn", "swapped.tsv").err


def test_a_layer_of_format_1_still_opens(make):
    make(
        {
            "layer.json": """{"version": 1, "words": {"Zorblat": 1}, "ngrams": {"nowy zorblat": 1},
            "rules": [["x", "sz", 6]], "mistakes": {"zrb": {"zorblat": 1}},
            "precedents": [["drugi", "dom", "", "tom", "real-word"]]}"""
        }
    )
    assert corrector_with("layer.json").sentence_correction("Nowy Zrb. Drugi dom.") == "Nowy Zorblat. Drugi tom."


SENTENCE = st.lists(st.sampled_from("kot Kot kto ksiazka na pewno napewno 7 , . - ' İ 书 。".split()), min_size=1)  # noqa: SIM905


@settings(max_examples=40)
@given(SENTENCE, SENTENCE, st.sampled_from([" ", ""]))
def test_any_feedback_makes_a_layer_that_opens(tmp_path_factory, wrong, right, space):
    path, text = tmp_path_factory.mktemp("layer") / "layer.json", space.join(wrong)
    path.write_text(taught([(text, space.join(right))]).to_json(), "utf-8")
    found = corrector_with(Layer.read(path)).check(text)
    assert all(text[c.start : c.end] == c.original for c in found)
    assert all(first.end <= second.start for first, second in zip(found, found[1:], strict=False))


@pytest.mark.parametrize(
    ("name", "content", "keys", "rows"),
    [
        ("a.txt", "Dobrze.\r\nTa ksiazka\ti ksiazka.\r\n", "y\nn\n", "Ta ksiazka i #.\tTa książka i #.\n"),
        ("a.txt", "Ta ksiazka.", "n\n", ""),
        ("a.txt", "Ta ksiazka.", "d\n", "Ta ksiazka.\tTa ksiazka.\n"),
        ("a.txt", "Ta ksiazka i ksiazka.\nTa ksiazka.", "t\npłyta\nq\n", "Ta ksiazka i\tTa płyta i\n"),
        ("a.md", "Ta **ksiazka** ma `kod`.", "y\n", "Ta ksiazka ma #.\tTa książka ma #.\n"),
        ("a.jsonl", '{"b": "Ta ksi\\u0105zka"}\n', "y\n", "Ta ksiązka\tTa książka\n"),
        ("a.txt", "Ta ksiazka.", "q\n", ""),
    ],
)
def test_a_review_is_saved_as_feedback(cli, make, folder, name, content, keys, rows):
    make({name: content, "f.tsv": "kto\tkot\n"})
    field = ["--field", "b"] * name.endswith("jsonl")
    assert cli("--interactive", "--feedback", "f.tsv", name, *field, input=keys).err == ""
    assert (folder / "f.tsv").read_text() == "kto\tkot\n" + rows


def test_feedback_needs_a_review_and_a_file_that_can_be_written(cli, make, folder):
    make({"a.txt": "ksiazka", "other.tsv": "right\twrong\nkot\tkto\n"})
    assert cli("--interactive", "--feedback", "other.tsv", "a.txt", input="y\n").refused("first two columns")
    assert cli("--feedback", "f.tsv", "a.txt").refused("--interactive")
    assert cli("--interactive", "--feedback", "no/f.tsv", "a.txt", input="y\n").refused("no/f.tsv")
    assert cli("--interactive", "--feedback", "a.txt", "a.txt", input="y\n").refused("a.txt:1", "wrong<TAB>right")
    assert (folder / "a.txt").read_text() == "ksiazka"
