"""A BOM or a declaration names the encoding, and no file ends up with two."""

import subprocess
import time

import pytest

from spellcorr import SpellcorrError

WRONG, RIGHT = "Świetnie, że ten zolw pszyszedł.", "Świetnie, że ten żółw przyszedł."
CATALOGUE = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n\nmsgid "a"\nmsgstr "{{}}"\n'


@pytest.mark.parametrize(
    ("name", "layout", "encoding", "keywords"),
    [
        *(("a.txt", "\ufeff{}\r\n", f"utf-{bits}-{order}", {}) for bits in (16, 32) for order in ("le", "be")),
        ("a.txt", "\ufeff{}", "utf-8", {"encoding": "windows-1250"}),
        ("a.html", '\ufeff<meta charset="iso-8859-2">{}', "utf-16-be", {}),
        ("a.html", "<title>Żaba</title><META CHARSET = Windows-1250>{}", "cp1250", {}),
        ("a.html", '<meta http-equiv="Content-Type" content="text/html;charset=ISO-8859-2">{}', "latin2", {}),
        ("a.html", '<!-- <meta charset="cp1250"> --><meta name="a"><meta charset="latin2">{}', "latin2", {}),
        ("a.html", '<body><xmp><meta charset="cp1250"></xmp>{}', "latin2", {"encoding": "latin2"}),
        ("a.html", '<meta charset="utf-16">{}', "utf-8", {}),
        ("a.html", '<meta charset="iso-8859-2">{}', "utf-8", {}),
        ("a.html", '<meta charset="uft-8">{}', "utf-8", {}),
        ("a.html", '<meta charset="iso-8859-2">{}', "cp1250", {"encoding": "cp1250"}),
        ("a.html", '<meta charset="utf-8">{}', "utf-8", {"encoding": "cp1250"}),
        ("a.xhtml", "<?xml version='1.0' encoding='ISO-8859-2'?><p>{}</p>", "latin2", {}),
        ("a.xml", '<?xml version="1.0" encoding="windows-1250"?><p>{}</p>', "cp1250", {"format": "text"}),
        ("a.tex", "%\\usepackage[latin2]{{inputenc}}\r\n\\usepackage[cp1250]{{inputenc}}\n{}", "cp1250", {}),
        ("a.tex", "\\usepackage[utf8, latin2]{{inputenc}}\n{}", "latin2", {}),
        ("a.tex", "\\usepackage[macce]{{inputenc}}\n{}", "mac-latin2", {}),
        ("a.po", CATALOGUE.format("ISO-8859-2"), "latin2", {}),
        ("a.po", CATALOGUE.format("CHARSET"), "cp1250", {"encoding": "cp1250"}),
        ("a.txt", "RÓŻ. {}", "cp1250", {"encoding": "cp1250"}),
    ],
)
def test_a_file_keeps_its_encoding(corrected, name, layout, encoding, keywords):
    assert corrected(name, layout.format(WRONG).encode(encoding), **keywords) == layout.format(RIGHT).encode(encoding)


@pytest.mark.parametrize(("declared", "encoding"), [("latin2", "latin2"), ("utf8x", "utf-8")])
def test_the_first_letters_beyond_ascii_follow_the_declaration(corrected, make, declared, encoding):
    make({"spellcorr.toml": 'encoding = "cp1250"'})
    head = f"\\usepackage[{declared}]{{inputenc}}\n"
    for named in None, "cp1250":
        assert corrected("a.tex", f"{head}Ta ksiazka", encoding=named) == f"{head}Ta książka".encode(encoding)


def test_a_declaration_comes_before_the_setting(corrected, make):
    make({"spellcorr.toml": 'encoding = "cp1250"'})
    head = "<meta charset=latin2>"
    assert corrected("a.html", (head + WRONG).encode("latin2")) == (head + RIGHT).encode("latin2")


def test_legacy_text_that_happens_to_be_valid_utf8(corrected):
    old, new = (f"RÓŻ. Ta {word}".encode("cp1250") for word in ("ksiazka", "książka"))
    assert corrected("a.txt", old, encoding="cp1250") == new


@pytest.mark.parametrize(
    "content",
    [
        "Ten zolw śpi.".encode(),
        "Ten zolw – café.".encode(),
        "Ten zolw 😊".encode(),
        b"Ten zolw.\n" * 9000 + "śpi".encode(),
        WRONG.encode("cp1250") + "\nżaba".encode(),
    ],
    ids=["polish", "other letters", "emoji", "far on", "mixed already"],
)
def test_utf8_is_never_taken_for_another_encoding(corrected, content):
    with pytest.raises(SpellcorrError, match="UTF-8.*CP1250"):
        corrected("a.txt", content, encoding="windows-1250")


def test_an_unknown_declaration_is_named(corrected):
    with pytest.raises(SpellcorrError, match="mazovia.*--encoding"):
        corrected("a.tex", "\\usepackage[mazovia]{inputenc} Ta ksiazka")


@pytest.mark.parametrize(
    ("format", "layout", "encoding", "cut"), [("text", "{}", "utf-16", 1), ("html", "<meta charset=l2>{}", "l2", 9)]
)
def test_a_pipe_may_cut_the_mark_in_two(folder, format, layout, encoding, cut):
    data = layout.format(WRONG).encode(encoding)
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(["spellcorr", "--format", format], **pipes, bufsize=0) as child:
        child.stdin.write(data[:cut])
        time.sleep(0.5)
        assert child.communicate(data[cut:])[0] == layout.format(RIGHT).encode(encoding)
