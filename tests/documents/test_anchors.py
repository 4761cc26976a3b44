"""A heading stays as it is while a link points to its anchor."""

import json

import pytest
from office import docx

HEADING = "Żaba, ten zolw i ł"


def made(corrected, name, text):
    return corrected(name, text).decode() != text


@pytest.mark.parametrize(
    "link",
    [
        "[a](#żaba-ten-zolw-i-ł)",
        "[a](inny.md#%C5%BCaba-ten-zolw-i-%C5%82)",
        "[a](#zaba-ten-zolw-i-l)",
        "[a](#zaba-ten-zolw-i)",
        "[a](#aba-ten-zolw-i-)",
        "[a](#żaba-ten-zolw-i-ł-1 'tytuł')",
        "[a]: https://example.com/#user-content-żaba-ten-zolw-i-ł",
        "[a](/#/strona?id=żaba-ten-zolw-i-ł)",
        '<a href="#&#380;aba-ten-zolw-i-ł">a</a>',
        "[[Strona#Żaba, ten zolw i ł|a]]",
        "[a][Żaba, ten zolw i ł]",
        "{ref}`a <strona:Żaba, ten zolw i ł>`",
    ],
)
def test_each_kind_of_link(corrected, link):
    assert not made(corrected, "a.md", f"## {HEADING}\n\n{link}\n")


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("\ufeff# Ten zolw #", "ten-zolw"),
        ("> - ###  2.1. *Ten* zolw", "21-ten-zolw"),
        ("Tekst.\r\n\r\nTen zolw\r\n---\r", "ten-zolw"),
        ("Ten zolw\ni kot\n===", "ten-zolw-i-kot"),
        ("# Ten [zolw](kot.md) i `a.b`[^1]", "ten-zolw-i-ab"),
        ("# :turtle: Ten zolw & {{ name }}", "ten-zolw-and-jan"),
        ('<h2 align="center">Ten <b>zolw</b></h2>', "ten-zolw"),
        ("Tak.\n\n" * 5460 + "# Ten zolw", "ten-zolw"),
        ("Tak.\n\n" * 10921 + "# Ten zolw", "ten-zolw"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_each_kind_of_heading(corrected, heading, anchor):
    assert not made(corrected, "a.md", f"{heading}\n\n[a](#{anchor})\n")
    assert made(corrected, "a.md", f"{heading}\n\n[a](#zolw)\n")


@pytest.mark.parametrize(
    "text",
    [
        "# Ten zolw {#ten-zolw}\n\n[a](#ten-zolw)",
        '<a name="ten-zolw"></a>\n\n# Ten zolw\n\n[a](#ten-zolw)',
        "# Ten zolw\n\n[a](#ten-żółw)",
        "# Mieszkam w polsce\n\n[a](#mieszkam-w-polsce)",
        "Ten zolw\n\n[a](#ten-zolw)",
    ],
)
def test_a_change_that_kills_no_link_is_made(corrected, text):
    assert made(corrected, "a.md", text)


def test_a_heading_does_not_take_over_a_link_to_another(corrected):
    new = corrected("a.md", "# Ten zolw pszyszedł\n\n# Ten żółw przyszedł\n\n[a](#ten-żółw-przyszedł)").decode()
    assert new.startswith("# Ten żółw pszyszedł\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_link_from_any_file_of_the_run_counts(cli, make, folder, jobs):
    make({"a.md": "# Ten zolw\n\nTen zolw.\n\n# Ta ksiazka\n", "b/c.html": '<a href="../a.html#ten-zolw">Tam</a>'})
    assert "a.md:1:7: zolw? (maybe żółw" in cli("--check", "-j", jobs, ".").out
    result = cli("--in-place", "-j", jobs, ".")
    assert (result.status, result.err.count("\n"), "a link points" in result.err) == (0, 1, True)
    assert (folder / "a.md").read_text() == "# Ten zolw\n\nTen żółw.\n\n# Ta książka\n"
    assert cli("--check", ".").status == 0


def test_stdin_and_a_review_keep_links_too(cli, make, folder):
    old, new = (f"# Ten zolw\n\n[Ten {word}](#ten-zolw)\n" for word in ("zolw", "żółw"))
    make({"a.md": old, "b.md": f"skipped\n{old}"})
    assert cli("--format", "markdown", input=old).out == new
    assert cli("-c", "{ read -r _; spellcorr --format markdown; } < b.md", program="sh").out == new
    assert "a link points" in cli("--interactive", "a.md", input="y\ny\n").out
    assert (folder / "a.md").read_text() == new


def test_a_bad_file_is_reported_once(cli, make):
    make({"a.md": b"# \xff", "b.odt": "", "c.md": "Ta ksiazka"})
    result = cli("--check", "missing.md", ".")
    assert (result.err.count("\n"), result.out.count("\n")) == (3, 1)


NOTEBOOK = json.dumps(
    {"cells": [{"cell_type": "markdown", "source": ["Tak.\n", "\n", "## Żaba i żolw\n", "Tak."]}], "nbformat": 4},
    indent=1,
)
RST, ASCIIDOC = "Żaba i żolw\n===========\n", "= Tytuł\n\n== Żaba i żolw\n"


@pytest.mark.parametrize(
    ("name", "text", "other", "link"),
    [
        ("a.rst", RST, "b.rst", "`Tam <a.html#zaba-i-zolw>`__"),
        ("a.rst", RST, "b.rst", "Zobacz `żaba i\nżolw`_."),
        ("a.rst", RST, "b.rst", ":ref:`tam <a:Żaba i żolw>`"),
        ("a.adoc", ASCIIDOC, "b.adoc", "xref:a.adoc#_żaba_i_żolw[tam]"),
        ("a.adoc", ASCIIDOC, "b.adoc", "<<a.adoc#_żaba_i_żolw,tam>>"),
        ("a.adoc", ASCIIDOC, "b.adoc", "<<Żaba i żolw>>"),
        ("a.adoc", f":idprefix: id_\n{ASCIIDOC}", "b.md", "[tam](a.html#id_żaba_i_żolw)"),
        ("a.mdx", "# Żaba i żolw\n", "b.tex", "\\href{a.html\\#żaba-i-żolw}{tam}"),
        (
            "a.ipynb",
            NOTEBOOK,
            "b.ipynb",
            NOTEBOOK.replace("## \\u017baba i \\u017colw", "[tam](a.ipynb#\\u017baba-i-\\u017colw)"),
        ),
        ("a.md", "# Żaba i żolw\n", "b.docx", docx('<w:p><w:hyperlink w:anchor="żaba-i-żolw"/></w:p>')),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_the_other_formats(cli, make, name, text, other, link):
    make({name: text, other: link})
    assert "olw -> " in cli("--check", name).out
    assert [line for line in cli("--check", ".").out.splitlines() if line.startswith(name) and "olw? " in line]
