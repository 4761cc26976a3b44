"""What each format takes for prose. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import json
import re
import tracemalloc
import unicodedata

import pytest
from reading import SAVED, notebook, prose, words

from spellcorr import KnownWordsProviderUsingRAM, PersonalDictionary, SpellCorrector
from spellcorr.correction import Correction, splice
from spellcorr.documents.blocks import SIZE
from spellcorr.documents.document import passages
from spellcorr.documents.formats import FORMATS, format_of, reader
from spellcorr.documents.syntax import Syntax
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import BREAK, GAP, MARKUP, OPAQUE

TEXT = [
    ("raz `kod tu` dwa ``a ` b`` trzy", "raz dwa trzy"),
    ("raz\n```py\nkod\n\nkod\n```\ndwa\n", "raz dwa"),
    ("raz\n````\n```\nkod\n````\ndwa\n", "raz dwa"),
    ("- raz\n  ~~~\n  kod\n  ~~~\n> ```\n> kod\n> ```\ndwa\n", "raz dwa"),
    ("raz ```kod``` dwa\ntrzy ```\ncztery\n", "raz dwa trzy cztery"),
    ("Raz\n~~~~~~~~\ndwa\n", "Raz dwa"),
    ("Harry`ego raz John`a", "raz"),
    ('[raz](cel_(x) "tytul") ![dwa](plik) [trzy][etykieta] [[Strona]] cztery[^nota]', "raz dwa trzy cztery"),
    ("[![raz](obraz)](cel) dwa", "raz dwa"),
    ('[etykieta]: cel "tytul"\n[Raz]: dwa trzy\n', "Raz dwa trzy"),
    ("<p class=klasa title='a > b'>raz</p><p>dwa<br/>trzy</p> <nazwa pliku>", "raz dwa trzy"),
    ('raz <a href="cel"\n   title="tytul">dwa</a>\n<img\n  alt="opis"\n/> trzy\n', "raz dwa trzy"),
    ("raz <code>kod</code> <!-- nota --> dwa\n<!--\nnota\n-->\ntrzy\n", "raz dwa trzy"),
    ("<script>\nkod\n</SCRIPT>\nraz <script> dwa\ntrzy\n", "raz dwa trzy"),
    ("raz<b>em</b> <i>dwa</i>", "dwa"),
    ("\x1b[1;31mraz\x1b[0m [P]oczatek", "raz"),
    ("[b]raz[/b] [url=cel]dwa[/url]", "raz dwa"),
    ("raz&nbsp;dwa kt&oacute;ry &quot;trzy&quot; &lt;kod&gt; &nieznana; po&shy;dzial &#x17C;ar", "raz dwa który trzy podzial żar"),
    ("1\n00:00:01,000 --> 00:00:03,500 align:start\n{\\an8}<i>raz</i>{\\i0}\n", "raz"),
    ("{1}{75}{y:i}raz|dwa\n[12][34]/trzy|/cztery\n{80}{}piec\n", "raz dwa trzy cztery piec"),
    ("Style: Styl,Font,20,0,0,0,0,0,0,0\nDialogue: 0,0:00:01.00,0:00:02.00,Styl,Kto,0,0,0,,raz\\Nodwa\n", "raz odwa"),
    ("raz {imie} {{ a.b }} {% if x %} ${nazwa} %(ile)s %s %1$d %PLIK% $ZMIENNA/plik $(pwd) dwa", "raz dwa"),
    ("50%zysku i 5% strat", "zysku i strat"),
    ("raz $x + alfa$ dwa $$beta$$", "raz dwa"),
    ('"raz\\ndwa\\tpiec\\r\\nTrzy\\"', "raz dwa piec Trzy"),
    ("C:\\nowy\\plik \\\\serwer\\dysk katalog\\Pliki \\alfa \\u0105la raz", "raz"),
    ("raz\\notatki", "raz"),
    ("@ktos @ktos.inny #temat #dwa_slowa --opcja raz", "raz"),
    ("https://strona.pl/@ktos/tekst?a=b&amp;c=d#cel raz", "raz"),
    ("**raz** *dwa* _trzy_ __Cztery__ ~~piec~~ __init__ k*rcze", "raz dwa trzy Cztery piec"),
    ("raz < dwa, x<y oraz 5$ trzy\n* cztery _ piec ` szesc { siedem [ osiem", "raz dwa x y oraz trzy cztery piec szesc siedem osiem"),
    ('gdy a<b to x=5\nraz\n<a href="cel"\nDwa trzy\n', "gdy a b to x raz Dwa trzy"),
    ("za $5 albo za 10$ i <3 raz > dwa", "za albo za i raz dwa"),
    ("raz\n# spellcorr:off\nnie\n// spellcorr:on\ndwa\nnie <!-- spellcorr:ignore -->\ntrzy\n", "raz dwa trzy"),
    ("raz /* spellcorr:off */ nie /* spellcorr:on */ dwa", "raz dwa"),
    ("raz `spellcorr:off` dwa", "raz dwa"),
    ("raz :usmiech: :material-check: :py:func:`kod` @fig:klucz dwa: trzy", "raz dwa trzy"),
]  # fmt: skip
MARKDOWN = [
    ("---\ntitle: nie\n---\n# raz {#cel}\n\ndwa\n\n---\ntrzy\n---\n", "raz dwa trzy"),
    ("+++\ntitle = 'nie'\n+++\nraz\n", "raz"),
    ("---\nraz dwa\n\n---\ntrzy\n", "raz dwa trzy"),
    ("żółć\n\n    kod\n\n- raz\n\n    dwa\n\n      kod\n", "żółć raz dwa"),
    ("raz `kod\nkod` dwa ` trzy\n\ncztery `kod`\n", "raz dwa trzy cztery"),
    ('[raz][cel] [cel] [cel][] [dwa] <https://a.pl/b>\n\n[cel]:\n  adres\n  "tytul"\n', "raz dwa"),
    ("| raz | dwa |\n|---|---|\n|trzy|`kod`|\n", "raz dwa trzy"),
    ("> [!NOTE]\n> raz\n> dwa[^nota]\n\n- [x] trzy\n\n[^nota]: cztery\n", "raz dwa trzy cztery"),
    ('<div title="nie">\nraz\n<pre>\nkod\n\nkod\n</pre>\n</div>\n\ndwa <kbd>kod</kbd> <!-- nie\nnie -->\n', "raz dwa"),
    ("raz <style> dwa\n\ntrzy\n", "raz dwa trzy"),
    ("raz \\<script> dwa x < y\n", "raz dwa x y"),
    ("$$\nalfa\n$$\n\nraz $2 \\alpha beta$ za $5 albo 10$ dwa\n", "raz za albo dwa"),
    (":::tip\nraz\n:::\n\n!!! note\n\n{{< figure src=\"nie\" >}} licz\\_bledy\n", "raz"),
    ("raz\n\n<!-- spellcorr:off -->\nnie\n\n<!-- spellcorr:on -->\n\ndwa\n", "raz dwa"),
]  # fmt: skip
HTML = [
    ("<!DOCTYPE html>\n<title>raz</title><style>\np { kod }\n</style><SCRIPT>\nif (a<b) kod('</p>')\n</SCRIPT>dwa", "raz dwa"),
    ("<pre>\n<code>kod</code>\nkod</pre> raz <code>kod\n<b>kod</b></code> dwa", "raz dwa"),
    ('<a\n\nhref="a>b"\ntitle=\'nie\n nie\' alt=it\'s>raz</a>', "raz"),
    ("<p>raz < dwa, x<y oraz trzy</p>\n<p>cztery <3</p>", "raz dwa x y oraz trzy cztery"),
    ("<!-- nie\n> nie --> raz <?php nie > nie ?> <% nie %> <![CDATA[ nie ]]> dwa", "raz dwa"),
    ("<svg/> raz <svg><text>nie</text></svg> <code-box>dwa</code-box>", "raz dwa"),
    ("<p>raz <code>dwa</p>\n<p>trzy <code>kod</code></p>", "raz dwa trzy"),
    ("<li>raz</li><li>dwa</li> <td>{{ nie }}</td>", "raz dwa"),
]  # fmt: skip
LATEX = [
    ("\\documentclass[polish]{klasa}\n\\title{raz}\n\\newcommand{\\x}[1]{\n  nie {nie}\n}\ndwa % nie\n", "raz dwa"),
    ("\\section*{raz}\\label{nie}\n\\emph{dwa \\textbf{trzy}} w~domu\\cite[nie]{nie}\\footnote{cztery}", "raz dwa trzy w domu cztery"),
    ("raz $nie\nnie$ \\(nie\\) \\[\nnie\n\\] $$nie$$ \\$ dwa 5\\% trzy", "raz dwa trzy"),
    ("raz 5$ dwa\n\ntrzy $nie$", "raz dwa trzy"),
    ("\\begin{align*}\nnie\n\n\\end{align*}\n\\begin{verbatim}\n$ % nie\n\\end{verbatim}\nraz \\verb|nie $| dwa", "raz dwa"),
    ("\\begin{tabular}{lcr}\nraz&\\multicolumn{2}{c}{dwa}\\\\[2pt]trzy\n\\end{tabular}", "raz dwa trzy"),
    ("\\href{nie%20}{raz} \\textcolor{nie}{dwa} \\texttt{nie} {\\tt nie} \\input nie\n\\item ``trzy''", "raz dwa trzy"),
    ("ksi\\k{a}\\.zka by\\l o by{\\l}o po\\-dzial \\TeX{}owy raz", "podzial raz"),
    ("raz\n% spellcorr:off\nnie\n% spellcorr:on\ndwa\nnie % spellcorr:ignore\n", "raz dwa"),
]  # fmt: skip
SRT = [("1\n00:00:01,000-->00:00:02,000 X1:1\n<i>raz</i>\n\n2\n0:0:3,0 --> 0:0:4,0\n~~~\n- dwa\n", "raz dwa")]
VTT = [
    (
        "WEBVTT nie\nKind: nie\n\nNOTE nie\nnie\n\nSTYLE\n::cue { nie }\n\nnazwa\n00:01.000 --> 00:02.000 line:0\n"
        "<v Jan Nowak>raz\n<c.klasa>dwa</c>\n\nnazwa\n00:03.000 --> 00:04.000\ntrzy",
        "raz dwa trzy",
    ),
    ("WEBVTT\n\n00:01.000 --> 00:02.000\n<v.glosno Pan Nie, nie (nie)>raz <00:01.500>dwa<00:00:01.700><c> trzy</c> sy<00:01.900>laba\n", "raz dwa trzy"),
]  # fmt: skip
ASS = [
    (
        "[Script Info]\nTitle: nie\n[Events]\nFormat: Layer, Start, End, Style, Text\nComment: 0,1,2,Styl,nie\n"
        "Dialogue: 0,1,2,Styl,{nota}raz, dwa\\Nale\\hoto {\\k5}sy{\\k5}laba{\\p1}m 0 0 l 1 1{\\p0}\n",
        "raz dwa ale oto",
    )
]
TABLES = [
    ('id,login,opinia\n1,nie,"raz, ""dwa""\ntrzy"\n2,"nie\nnie",cztery', "raz dwa trzy cztery"),
    ("id;opinia;cena, netto\n1;raz, dwa;9,50\n2\n\n;;\n3;trzy;nie;;\n", "raz dwa trzy"),
    ('opinia\tlogin\n"raz\tnie\n"Dwa" trzy\tnie\n', "raz Dwa trzy"),
    ('id|" Opinia "\n1|raz\n', "raz"),
    ('id, opinia, login\n1, "raz, dwa", nie\n', "raz dwa"),
    ("sep=;\nRaport, luty;;\nOpinia\nData:;dzis;rano\n\nid;opinia;login\n1;raz;nie\n", "raz"),
    ("id;opinia\n1;raz\nid;opinia\n2;dwa\n", "raz dwa"),
    ('opinia\nraz, dwa\n"trzy\ncztery"\npiec; szesc\n', "raz dwa trzy cztery piec szesc"),
    ('id,opinia\n1,"<a title=""nie nie"">raz</a>\n```\nkod\n```"\n', "raz"),
    ("opinia,login\nraz ```\ndwa ```\n", "raz dwa"),
    ("opinia,login\nraz `dwa,nie`\n", "raz dwa"),
    ("", ""),
]
RECORDS = [
    (r'{"opinia": "\u001b[31mraz\u001b[0m"}', "raz"),
    ('{"id": 1, "opinia": "raz", "login": "nie"}\n\n{"opinia":"dwa"}', "raz dwa"),
    ('{"a": {"opinia": "nie"}, "b": "opinia", "opinia": ["raz", "dwa"], "c": ["nie"]}\n', "raz dwa"),
    ('{"login": "\\"opinia\\": \\"nie\\""}\n{"opinia": null}\n{"opini\\u0061": "raz"}\n', "raz"),
    (r'{"opinia": "\u017car\nale\t\"raz\" \ud83d\ude00dwa <a title=\"nie\">C:\\nowy\\plik http:\/\/a.pl\/nie"}', "żar ale raz dwa"),
    ("", ""),
]  # fmt: skip
GROUPS = {
    "text": TEXT,
    "markdown": MARKDOWN,
    "html": HTML,
    "latex": LATEX,
    "srt": SRT,
    "vtt": VTT,
    "ass": ASS,
    "csv": TABLES,
    "jsonl": RECORDS,
}
CASES = [(format, *case) for format, cases in GROUPS.items() for case in cases]
NAMES = {"csv": {"column": "opinia"}, "tsv": {"column": "opinia"}, "jsonl": {"field": "opinia"}}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("format", "text", "expected"), CASES)
def test_only_prose_is_read(format, text, expected, saved):
    text, options = SAVED[saved](text), NAMES.get(format, {})
    assert words(text, format, **options) == expected
    assert "".join(passage.prose for passage in passages(text, format, **options)) == prose(text, format, **options)


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("text", "a <b>c</b> **d** [e](f)", "a ···c···· ··d·· ·e····"),
        ("text", "{1}{2}a|b", "||||||a_b"),
        ("markdown", "- a *b*\n  c\n- d", "||a ·b·\n··c\n||d"),
        ("html", "<td>a<br>b</td>", "||||a____b|||||"),
        ("latex", "a~\\emph{b}&c", "a\xa0······b·|c"),
    ],
)
def test_context_carries_across_inline_markup_only(format, text, expected):
    assert prose(text, format).translate(str.maketrans(MARKUP + GAP + BREAK, "·_|")) == expected


@pytest.mark.parametrize(
    ("format", "text"),
    [
        *((format, "na `kod` prawdę") for format in ("text", "markdown", "mdx", "rst", "asciidoc", "srt")),
        *(("html", f"na {code} prawdę") for code in ("<code>a</code>", "<math>a</math>", "<?= $a ?>", "{{ a }}")),
        ("html", 'na <b translate="no">kod</b> prawdę'),
        *(("latex", f"na {code} prawdę") for code in ("\\verb|a|", "\\texttt{a}", "$a$")),
        *(("mdx", f"na {code} prawdę") for code in ("{a}", "<Kod />")),
        *(("rst", f"na {code} prawdę") for code in ("``a``", ":func:`a`", "|a|")),
        *(("asciidoc", f"na {code} prawdę") for code in ("+a+", "kbd:[a]", "<<a>>")),
        ("po", 'msgstr "na %s prawdę"'),
        ("ipynb", notebook("na `kod` prawdę")),
    ],
)
def test_code_takes_the_place_of_a_word(format, text):
    assert re.search(f"na [{MARKUP}{GAP}]*[a-z]*{OPAQUE}+{MARKUP}* prawdę", prose(text, format))


@pytest.mark.parametrize(
    ("format", "space"),
    [("text", "\xa0"), ("html", "&nbsp;"), ("html", "&#160;"), ("latex", "~"), ("markdown", "\\ "), ("asciidoc", "{nbsp}")],
)  # fmt: skip
def test_a_no_break_space_is_a_space(corrector, format, space):
    text = f"Idę z{space}tąd do{space}domu, a on{space}pszyszedł."
    assert splice(text, corrector.check(text, format=format)) == f"Idę stąd do{space}domu, a on{space}przyszedł."


def test_a_phrase_of_the_dictionary_holds_across_a_no_break_space():
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(), dictionary=PersonalDictionary([], {"z tąd": "z tąd"}))
    assert corrector.check("Idę z&nbsp;tąd do domu.", format="html") == []


def test_a_name_makes_plain_text_a_table_or_records():
    assert words("a;treść\nnie;raz\n", column=unicodedata.normalize("NFD", "TREŚĆ")) == "raz"
    record = {"turns": [{"role": "nie", "text": "raz"}, {"text": "dwa"}], "text": "nie"}
    assert words(json.dumps(record), field="turns.text") == "raz dwa"


@pytest.mark.parametrize(
    ("format", "text", "options", "message"),
    [
        ("csv", "Raport\nid;opinia\n1;raz\n", {}, "with --column; the columns are 'id', 'opinia'"),
        ("tsv", "id\topinia\n1\traz\n", {"column": "raz"}, "no column 'raz'; the columns are 'id', 'opinia'"),
        ("csv", "Opinie\nid,login\n1,raz\n", {"column": "opinie"}, "the columns are 'id', 'login'"),
        ("csv", "opinia\nraz, dwa\n", {"column": "x"}, "the columns are 'opinia'"),
        ("csv", "a,\x1b[0m\n", {"column": "x"}, r"'a', '\x1b[0m'"),
        ("csv", "a,b,a\n", {"column": "a"}, "columns 1 and 3 are both named 'a'"),
        ("csv", 'a,b\r\n"1\r\n",2\r\n3,raz, dwa\r\n', {"column": "b"}, "line 4: more cells than the header's 2"),
        ("jsonl", '{"a": "raz", "b": {"c": "dwa"}}\n', {}, "with --field; the text fields are 'a', 'b.c'"),
        ("jsonl", '{"id": 1, "a": "raz"}\n{"b": ""}\n', {"field": "id"}, "no text field 'id'; the text fields are 'a', 'b'"),
        ("jsonl", '{"a": "raz"}\n\n{"a": "dwa\n', {"field": "a"}, "line 3: not JSON (unterminated string"),
        ("jsonl", "[" * 100_000, {"field": "a"}, "line 1: not JSON"),
        ("po", 'msgid "a"\nmsgstr "raz\n', {}, "line 2: this msgstr has no string in quotes"),
        ("ipynb", '{"cells": [\n{"source": "raz}]}', {}, "line 2: not a notebook's JSON (unterminated string"),
        ("ipynb", "raz\n", {}, "line 1: not a notebook's JSON"),
        ("ipynb", '{"cells": []} {}', {}, "not a notebook's JSON (extra data)"),
        ("ipynb", '{"cells": [{"cell_type": "markdown", "source": [1]}]}', {}, "source is not text"),
        ("ipynb", '{"a": ' + "[" * 100_000, {}, "nested too deeply"),
        ("ipynb", '{"nbformat": 3, "worksheets": []}', {}, "not a notebook of format 4"),
        ("text", "raz", {"syntax": Syntax(ignore=("(",))}, "cannot ignore '(', which is no regular expression"),
        ("html", "raz", {"column": "a"}, "--column is for csv and tsv, not for html"),
        ("docx", "", {}, "there is no format 'docx': choose one of text, markdown"),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_bad_input_names_its_cause(format, text, options, message):
    for chunks in [text], text.splitlines(keepends=True):
        with pytest.raises(SpellcorrError, match=re.escape(message)):
            list(passages(chunks, format, **options))


def test_what_must_be_held_whole_has_a_limit(monkeypatch):
    monkeypatch.setattr(reader.Reader, "limit", 10_000)
    assert words("<p>raz</p>\n" * 2000, "html") == " ".join(["raz"] * 2000)
    with pytest.raises(SpellcorrError, match="line 2: this tag, comment or code element is longer than the limit"):
        prose("raz\n<script>\n" + "kod\n" * 3000, "html")


@pytest.mark.parametrize(
    ("format", "text", "word", "replacement", "written"),
    [
        ("html", "<p>z&oacute;lw</p>", "zó\5\5\5\5\5\5\5lw", "żółw", "ż&oacute;łw"),
        ("html", "<p>bir</p>", "bir", "B&R", "B&amp;R"),
        ("html", '<meta charset="iso-8859-2">zle', "zle", "źle", "&#378;le"),
        ("html", '<meta charset="iso-8859-2">zle śpi', "zle", "źle", "źle"),
        ("html", '<meta charset="UTF-8">zle', "zle", "źle", "źle"),
        ("latex", "bir", "bir", "B&R", "B\\&R"),
        ("markdown", "bir", "bir", "B*R", "B\\*R"),
        ("mdx", "bir", "bir", "B{R}", "B\\{R\\}"),
        ("rst", "bir", "bir", "B*R_", "B\\*R\\_"),
        ("asciidoc", "bir", "bir", "B*R", None),
        ("po", 'msgstr "bir"', "bir", 'B "R"', 'B \\"R\\"'),
        ("po", 'msgstr "bir"', "bir", "5%d", None),
        ("ipynb", notebook("bir"), "bir", 'B*"', 'B\\\\*\\"'),
        ("vtt", "00:01.000 --> 00:02.000\nbir\n", "bir", "B&R", "B&amp;R"),
        ("latex", "po~za tym", "po\xa0za", "poza", "poza"),
        ("latex", "na~prawde", "na\xa0prawde", "na prawdę", "na~prawdę"),
        ("text", "na\xa0prawde", "na\xa0prawde", "na prawdę", "na\xa0prawdę"),
        ("html", "na&nbsp;prawde", "na\xa0\5\5\5\5\5prawde", "na prawdę", "na&nbsp;prawdę"),
        ("html", "pszy&shy;szedł", "pszy\xad\5\5\5\5szedł", "przy\xadszedł", "przy&shy;szedł"),
        ("latex", "pszy\\-szedł", "pszy\xad\5szedł", "przy\xadszedł", "przy\\-szedł"),
        ("jsonl", '{"opinia": "zolw"}', "zolw", 'żółw "x"', 'żółw \\"x\\"'),
        ("jsonl", '{"opinia": "zolw \\u015bpi"}', "zolw", "żółw", "\\u017c\\u00f3\\u0142w"),
        ("jsonl", '{"opinia": "z\\u00F3lw"}', "zó\5\5\5\5\5lw", "żółw", "\\u017c\\u00f3\\u0142w"),
        ("csv", 'id,opinia\n1,"bir"\n', "bir", 'b, "r"', 'b, ""r""'),
        ("csv", "id,opinia\n1,bir\n", "bir", "b;r", "b;r"),
        ("csv", "id,opinia\n1,bir\n", "bir", "b, r", None),
        ("csv", 'opinia,id\nraz,"1"\nbir,2\n', "bir", "b, r", None),
        ("text", "na <b>pewno</b>", "na \1\1\1pewno", "napewno", None),
    ],
)
def test_a_correction_is_written_as_the_format_needs(format, text, word, replacement, written):
    (passage,) = passages([text], format, **NAMES.get(format, {}))
    start = passage.prose.index(word)
    end = start + len(word)
    spelled = passage.spell(Correction(start, end, word, replacement, 1.0, "spelling", True, (replacement,)))
    assert spelled.original == text[start:end]
    expected = (written, True, (written,)) if written else (text[start:end], False, ())
    assert (spelled.replacement, spelled.confident, spelled.alternatives) == expected


@pytest.mark.parametrize(
    ("format", "lines"),
    [
        ("text", ["raz <a\n", "```\n", "kod\r\n"]),
        ("html", ["<p>raz\n", "dwa</p>\n"]),
        ("latex", ["raz $x$\n", "\\emph{dwa\n"]),
        ("vtt", ["WEBVTT\n", "\n", "00:01.000 --> 00:02.000\n", "raz\n"]),
        ("csv", ["id,opinia\n", '1,"raz"\n']),
        ("jsonl", ['{"opinia": "raz"}\n', "{}\n"]),
    ],
)
def test_a_line_is_answered_before_the_next_is_read(format, lines):
    unread = iter(lines)
    answers = passages(unread, format, **NAMES.get(format, {}))
    for number, line in enumerate(lines, 1):
        assert next(answers).source == line
        assert unread.__length_hint__() == len(lines) - number


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_a_long_line_is_cut_outside_words_and_markup(format):
    text = 'raz <a title="nie nie nie nie nie">dwa</a> `nie nie nie` ' * 5000
    assert words(text, format) == " ".join(["raz dwa"] * 5000)
    cuts = [len(passage.source) for passage in passages([text], format)]
    assert max(cuts) <= SIZE
    assert [len(passage.source) for passage in passages(re.findall(".{1,999}", text), format)] == cuts


def test_a_word_cut_in_two_is_hidden():
    assert set(words("abcdef," * 50_000).split()) == {"abcdef"}


@pytest.mark.parametrize("format", ["text", "html", "latex", "srt"])
def test_a_line_of_50_mb_takes_little_memory(format):
    chunk = "Ala ma kota. " * 5000
    tracemalloc.start()
    length = sum(len(passage.prose) for passage in passages((chunk for _ in range(800)), format))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert length == 52_000_000
    assert peak < 5_000_000


def test_the_extension_names_the_format():
    paths = [
        "a.TXT",
        "b/c.md",
        "a.mdx",
        "a.ipynb",
        "a.rst",
        "a.adoc",
        "d.Htm",
        "e.tex",
        "pl.po",
        "f.srt",
        "g.vtt",
        "h.ssa",
        "i.csv",
        "j.tsv",
        "k.jsonl",
    ]
    assert tuple(map(format_of, paths)) == FORMATS
    assert list(map(format_of, ["a.Rmd", "a.qmd", "index.rst.txt", "a.b.txt"])) == [
        "markdown",
        "markdown",
        "rst",
        "text",
    ]
    assert format_of("a.py") is format_of("md") is None
