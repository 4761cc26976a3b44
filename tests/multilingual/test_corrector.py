"""`-l pl,en`: each paragraph goes to the model of its language, or to none."""
# ruff: noqa: E501

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from office import docx, run

import spellcorr
from spellcorr import MultilingualCorrector, SpellcorrError, correct
from spellcorr.project.correctors import across_languages, corrector_for

PL = "Wczoraj pszyszedł do nas list, w którym była ta ksiazka."
PL_RIGHT = "Wczoraj przyszedł do nas list, w którym była ta książka."
EN = "We did not recieve the letter, becuase the date on it was wrong."
EN_RIGHT = "We did not receive the letter, because the date on it was wrong."
OTHERS = [
    "Včera jsem dostal dopis od své sestry, která bydlí daleko za městem.",
    "Vcera jsem dostal dopis od sve sestry, ktera bydli daleko za mestem.",
    "Jučer sam dobio pismo od svoje sestre koja živi daleko od grada.",
    "Gestern habe ich einen Brief von meiner Schwester bekommen, die weit weg wohnt.",
    "Hier, j'ai reçu une lettre de ma soeur, qui habite loin de la ville.",
    "Ayer me llegó una carta de mi hermana, que vive lejos de la ciudad.",
    "Вчера я получил письмо от сестры, которая живёт далеко от города.",
]


@pytest.fixture(scope="module")
def both():
    return across_languages({"language": "pl,en"})


def right(text):
    return text.replace(PL, PL_RIGHT).replace(EN, EN_RIGHT)


@pytest.mark.parametrize("between", ["\n\n", "\r\n\r\n", "\n"], ids=ascii)
def test_each_paragraph_has_its_own_language(cli, make, between):
    text = between.join([PL, EN, *OTHERS, EN, PL]) + "\n"
    make({"a.txt": text, "set/a.txt": text, "set/spellcorr.toml": 'language = ["en", "pl"]'})
    outputs = cli("-l", "pl,en", "a.txt"), cli("-l", "PL, en", input=text), cli("-j2", "set")
    assert [each.out for each in outputs] == [right(text)] * 3
    assert correct(text, "pl,en") == spellcorr.correct_many([text], ["en", "pl"])[0] == right(text)


@pytest.mark.parametrize("other", OTHERS)
def test_a_third_language_is_not_even_doubted(both, other):
    for text in other, f"{PL_RIGHT}\n\n{other}", f"{EN_RIGHT}\n{other}":
        assert both.check(text, suggestions=True) == []


def test_polish_without_diacritics_is_polish():
    assert correct("slon i zaba pija wode", "pl,en") == "słoń i żaba piją wodę"


def test_a_short_line_leans_on_its_paragraph(both):
    assert both.check("a zolw") == both.check(f"{OTHERS[3]}\nzolw.") == []
    assert correct(f"{PL[:-1]} oraz ten\nzolw.", "pl,en").endswith("\nżółw.")


def test_the_user_s_words_count_against_no_language():
    text = "Ta ksiazka: kubectl, xargs, nixpkgs."
    assert correct(text, "pl,en") == text
    own = spellcorr.PersonalDictionary(["kubectl", "xargs", "nixpkgs"])
    assert correct(text, "pl,en", dictionary=own) == text.replace("ksiazka", "książka")


def test_a_word_of_the_other_language_stays():
    text = "The students call the first of these two buildings szkoła and the other one teatr, as they always have."
    assert correct(text, "pl,en") == text


@pytest.mark.parametrize(
    ("format", "text", "fixed"),
    [
        ("html", f'<p>{PL_RIGHT} Mówią <i lang="en">to recieve</i> i <i lang="hr">ksiazka</i>.', ["recieve"]),
        ("html", f'<p lang="de">{PL}<p lang="en">Please recieve<p>{EN_RIGHT} <b lang="pl">ten zolw</b>', ["recieve", "zolw"]),
        ("html", f'<html lang="en"><p>{PL}', ["pszyszedł", "ksiazka"]),
        ("latex", f"\\begin{{otherlanguage}}{{english}}\nI recieve\n\\end{{otherlanguage}}\n\n{PL}", ["recieve", "pszyszedł", "ksiazka"]),
        ("po", 'msgid ""\nmsgstr "Language: pl\\n"\n\nmsgid "a"\nmsgstr "A zolw?"\n', ["zolw"]),
        ("po", 'msgid ""\nmsgstr "Language: sk\\n"\n\nmsgid "a"\nmsgstr "A ten zolw?"\n', []),
    ],
)  # fmt: skip
def test_markup_counts(both, format, text, fixed):
    assert [found.original for found in both.check(text, format=format)] == fixed


def test_a_word_document_in_two_languages(cli, make):
    make({"a.docx": docx("".join(f"<w:p>{run(text)}</w:p>" for text in (PL, EN)))})
    assert cli("-l", "pl,en", "--in-place", "a.docx").status == 0
    assert cli("-l", "zh", "a.docx").out == f"{PL_RIGHT}\n{EN_RIGHT}\n"


def test_chinese_is_one_of_the_languages():
    chinese = "少先队员因该为老年人让坐。"
    assert correct(f"{chinese}\n\n{EN}", "zh,en") == f"{correct(chinese, 'zh')}\n\n{EN_RIGHT}"
    assert correct(chinese, "zh") != chinese


def test_a_word_that_is_asked_about_gets_the_best_guess_of_either(cli, both):
    assert [both.correction(word) for word in ("pszyszedł", "recieve", "date")] == ["przyszedł", "receive", "date"]
    lines = cli("-l", "pl,en", "--suggest", "ksiazka", "becuase").out.splitlines()
    assert [line.split()[1] for line in lines] == ["książka", "because"]
    assert sum(each.probability for each in both.suggest("teh", 99)) == pytest.approx(1)


def test_each_language_has_its_own_layer_and_all_share_the_dictionaries(cli, tool, make):
    make({"f.tsv": f"{EN}\t{EN.replace('becuase', 'because')}\n", "words": "ksiazka"})
    assert tool("learn", "-l", "en", "f.tsv").status == 0
    result = cli("-l", "pl,en", "--dict", "words", input=f"{PL}\n\n{EN}")
    assert result.out == f"{PL_RIGHT.replace('książka', 'ksiazka')}\n\n{EN.replace('becuase', 'because')}"


LINES = st.lists(st.sampled_from([PL, EN, *OTHERS[:4], "", "zolw", "the end", "```", "to ksiazka"]), max_size=12)


@settings(max_examples=40)
@given(LINES)
def test_the_result_does_not_depend_on_how_a_stream_is_cut(both, lines):
    def streamed(chunks):
        return "".join(spellcorr.splice(*piece) for piece in both.stream(chunks))

    lines = [f"{line}\n" for line in lines]
    assert streamed(lines) == streamed(["".join(lines)])


def test_it_is_kept_and_pickles(both):
    assert across_languages({"language": ["pl", "en", "pl"]}) is both
    assert pickle.loads(pickle.dumps(both)).sentence_correction(f"{PL}\n{EN}") == f"{PL_RIGHT}\n{EN_RIGHT}"
    with pytest.raises(SpellcorrError, match="different language"):
        MultilingualCorrector([corrector_for(), corrector_for(fast=True)])


@pytest.mark.parametrize(("languages", "word"), [("pl,de", "'de'"), ("pl,", "missing"), ("pl en", "'pl en'")])
def test_bad_languages(cli, languages, word):
    assert cli("-l", languages, "-w", "tak").refused(word)
