"""Text that markup marks with a language, and what else only a project or a document can say."""
# ruff: noqa: E501

import pickle
import re
import shutil

import pytest
from reading import notebook, words

from spellcorr import KnownWordsProviderUsingRAM, SpellCorrector
from spellcorr.documents.document import passages
from spellcorr.documents.syntax import Syntax
from spellcorr.providers.models import bundled

# Each word of two letters names the language that it stands in, and `xx` stands in none. Then the document's tag.
CASES = [
    ("html", '<html lang="pl-PL"><p>xx <i lang=EN_us>en\n<b lang="de">de</b> en <b lang="">xx</b></i> xx', "pl"),
    ("html", '<html lang="{{ a }}"><ul><li xml:lang="hr">hr\n<li>xx</ul><div lang="en"><div>en</div> en</div> xx', None),
    ("html", "---\nlang: de\n---\n<p>xx", "de"),
    ("markdown", "Title: a\nLang: pl\n\nxx [en *en*]{.a lang=en} <i lang='de'>de</i>\n\n::: {lang=hr}\nhr\n\n::: a\nhr\n:::\nhr\n:::\nxx", "pl"),
    ("mdx", '<Aaa lang="en" b={1}>\n  en\n</Aaa>\nxx', None),
    ("ipynb", notebook('"xx"\nxx <i lang="en">en\n"en"</i> xx <p lang="de">de', "xx"), None),
    ("latex", "\\usepackage[english,polish]{babel}\nxx \\foreignlanguage{british}\n{en {\\bf en}\nen} xx \\textgerman{de} xx", "pl"),
    ("latex", "xx \\begin{otherlanguage*}{english}\nen \\begin{a}\nen\\end{a} en\n\\end{otherlanguage*} xx \\begin{french}fr\\end{french}", None),
    ("latex", "\\usepackage[main=english,polish]{babel}{\\selectlanguage{german} de\n} xx \\begin{abstract}\\selectlanguage{english}\nen\n\\end{abstract} xx \\selectlanguage{english} en \\selectlanguage{polish}\npl", "en"),
    ("rst", ":language: pl\n\nxx\n\n.. class:: language-en\n\nen\nen\n\nxx\n\n.. note::\n   :class: language-de\n\n   de\n\nxx", "pl"),
    ("asciidoc", ":lang: de\n\nxx", "de"),
    ("po", 'msgid ""\nmsgstr "Language-Team: a\\nLanguage: sr@latin\\n"\n\nmsgid "a"\nmsgstr "sr"\n', "sr"),
    ("vtt", "WEBVTT\nLanguage: pl\n\n00:01.000 --> 00:02.000\nxx <lang en>en</lang> xx <lang.a de>de\nde\n\n00:03.000 --> 00:04.000\nxx", "pl"),
]  # fmt: skip


@pytest.mark.parametrize(("format", "text", "default"), CASES)
def test_passages_carry_the_languages(format, text, default):
    for chunks in [text], ["\ufeff", *text.replace("\n", "\r\n")]:
        seen = 0
        for passage in passages(chunks, format):
            for word in re.finditer(r"\b[a-z]{2}\b", passage.prose):
                spans = [span for span in passage.languages if span.start <= word.start() < span.end]
                expected = [(default, True)] * bool(default) + [(word[0], False)] * (word[0] != "xx")
                assert [(span.code, span.default) for span in spans] == expected
                seen += 1
        assert seen == len(words(text, format).split())


def fixed(corrector, text, format="html"):
    return [correction.original for correction in corrector.check(text, format=format)]


def test_a_model_corrects_only_its_own_language(corrector):
    text = '<p>Ten zolw <i lang="hr">pszyszedł</i> i <i lang="pl">ksiazka</i>, a <i lang="en">recieve</i>.'
    assert fixed(corrector, text) == ["zolw", "ksiazka"]
    assert fixed(corrector, '<p lang="en">A <i lang="pl">zolw</i> is a turtle.') == ["zolw"]
    assert "recieve" in fixed(SpellCorrector(KnownWordsProviderUsingRAM(bundled("en"))), text)
    assert fixed(corrector, 'msgid ""\nmsgstr "Language: en\\n"\nmsgid "a"\nmsgstr "On pszyszedł."', "po") == []


def test_a_model_of_an_unknown_language_takes_the_documents_own(tmp_path):
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(shutil.copytree(bundled("en"), tmp_path / "pl")))
    text = '<p>We recieve <i lang="fy">teh</i> mail, <i lang="pl">becuase</i> we can.'
    assert fixed(corrector, '<html lang="fy">' + text) == ["recieve", "teh"]
    assert fixed(corrector, text) == ["recieve"]


@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("en", "<title>Document</title><p>On pszyszedł.", ["pszyszedł"]),
        ("de", "<p>Wczoraj wieczorem pszyszedł nowy sąsiad.", ["pszyszedł"]),
        ("hr", "<p>Ovdje teče hladna rijeka.<p>zolw", []),
        ("en", "<p>Choose whether these settings should always apply.<p>zolw", []),
        ("hr", '<p>Ovdje teče hladna rijeka.<p lang="pl">Ten zolw.', ["zolw"]),
    ],
)
def test_the_tag_of_a_whole_document_is_weighed_against_its_words(corrector, tag, text, expected):
    assert fixed(corrector, f'<html lang="{tag}">{text}') == expected


def test_a_passage_takes_its_languages_to_a_worker(corrector):
    (passage,) = passages([r"Ten zolw \textenglish{ksiazka}"], "latex")
    assert [c.original for c in corrector.check_passage(pickle.loads(pickle.dumps(passage)))] == ["zolw"]


@pytest.mark.parametrize("format", ["text", "markdown", "latex"])
def test_a_project_names_patterns_to_ignore(format):
    syntax = Syntax(ignore=(r"^TODO .*$", r"(?i)zad\. \w+", r"dwa\s+trzy", "x*"))
    assert (
        words("\ufeffTODO nie\r\nraz ZAD. nie dwa\ntrzy TODO cztery", format, syntax=syntax)
        == "raz dwa trzy TODO cztery"
    )
