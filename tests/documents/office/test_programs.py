"""Documents that LibreOffice, pandoc and python-docx wrote, through the command, and back into those programs."""

import json
import shutil
from pathlib import Path

import docx
import pytest
from office import libreoffice, pandoc, unpacked

from spellcorr import correct_file

EXTENSIONS = ["docx", "odt"]
MARKDOWN = """\
# Kto pszyszedł

Mój brat **psz**yszedł[^1] i wpisał `ksiazka` oraz $ksiazka$, bo [pszyszedł](https://example.com/ksiazka) sam.

    ta ksiazka = 1

-   Sąsiad też pszyszedł.

[^1]: Nikt nie pszyszedł.
"""


def mended(text):
    return text.replace("pszyszedł", "przyszedł").replace("**psz**", "**prz**").replace("na prawdę", "naprawdę")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A folder with what LibreOffice wrote, what we made of that, and what it made of ours."""
    folder = tmp_path_factory.mktemp("office")
    source = Path(__file__).with_name("everything.fodt")
    libreoffice(folder / "profile", [(source, "open", folder / f"old.{each}") for each in EXTENSIONS])
    jobs = []
    for each in EXTENSIONS:
        plain, tracked = folder / f"plain.{each}", folder / f"tracked.{each}"
        correct_file(folder / f"old.{each}", plain)
        correct_file(folder / f"old.{each}", tracked, track_changes=True)
        jobs += [(plain, "open", folder / f"open.{each}")]
        jobs += [(tracked, action, folder / f"{action}.{each}") for action in ("accept", "reject")]
    libreoffice(folder / "profile", jobs)
    return folder


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_libreoffice(cli, saved, extension):
    names = ("old", "open", "accept", "reject")
    old, opened, accepted, rejected = (cli("--only", "dictionary", saved / f"{name}.{extension}").out for name in names)
    assert old.count("pszyszedł") == 11 and "ksiazka" in old
    assert (opened, rejected) == (mended(old), old)
    in_shape = "Malarz pszyszedł" if extension == "odt" else "Malarz przyszedł"
    assert accepted == mended(old).replace("Malarz przyszedł", in_shape)
    for name, word in ("reject", "**psz**y*szedł*"), ("accept", "**prz**y*szedł*"):
        assert word in pandoc(saved / f"{name}.{extension}", "-t", "markdown")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_reports_name_the_place(cli, saved, extension):
    records = [json.loads(line) for line in cli("--json", saved / f"old.{extension}").out.splitlines()]
    assert {record["place"] for record in records} == {
        *("paragraph 1", "paragraph 2", "paragraph 3", "paragraph 4, table 1", "footnote 1", "endnote 1"),
        *("text box 1", "text box 2", "header 1", "footer 1"),
    }
    lines = cli("--only", "dictionary", saved / f"old.{extension}").out.splitlines()
    for record in records:
        assert lines[record["line"] - 1][record["start"] : record["end"]] == record["original"]
        assert record["original"] in record["context"]


def test_every_mode(cli, saved, folder):
    for extension in EXTENSIONS:
        shutil.copy(saved / f"old.{extension}", folder)
    shutil.copy("old.docx", "~$old.docx")
    checked = cli("--check", ".")
    assert (checked.status, checked.out.count(" -> "), checked.err) == (1, 24, "")
    assert cli("--check", "--jobs", "2", ".").out == checked.out
    assert "\n-Kto dzisiaj pszyszedł\n" in cli("--diff", "old.odt").out
    assert cli("--format", "docx", input=Path("old.docx").read_bytes()).out == cli("old.docx").out
    assert cli("--interactive", "--track-changes", "old.docx", input="n\nt\n<tu>\nq\n").status == 0
    assert cli("--only", "dictionary", "old.docx").out.startswith("Kto dzisiaj pszyszedł\nMój brat <tu> wczoraj")
    assert cli("--in-place", "--jobs", "2", ".").status == cli("--check", ".").status == 0
    assert Path("old.odt").read_bytes() == (saved / "plain.odt").read_bytes()


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_pandoc(cli, extension):
    def read(*options):
        return pandoc(f"a.{extension}", "-t", "markdown", "--wrap=none", *options)

    pandoc("-o", f"a.{extension}", input=MARKDOWN)
    old, members = read(), unpacked(Path(f"a.{extension}").read_bytes())
    assert cli("--in-place" if extension == "odt" else "--track-changes", f"a.{extension}").err == ""
    assert read().replace("przyszedł}", "pszyszedł}") == mended(old).replace("przyszedł}", "pszyszedł}") != old
    changed = {name for name, data in unpacked(Path(f"a.{extension}").read_bytes()).items() if data != members[name]}
    assert changed == ({"content.xml"} if extension == "odt" else {"word/document.xml", "word/footnotes.xml"})
    if extension == "docx":
        assert read("--track-changes=reject") == old


def test_python_docx(cli):
    document = docx.Document()
    paragraph = document.add_paragraph("Ten ")
    paragraph.add_run("zo").bold = True
    paragraph.add_run("lw pszyszedł.")
    document.add_paragraph("ta ksiazka", style="macro")
    document.add_table(1, 1).cell(0, 0).text = "Ta ksiazka"
    document.sections[0].footer.paragraphs[0].text = "On pszyszedł."
    document.save("a.docx")
    assert cli("--in-place", "a.docx").err == ""
    document = docx.Document("a.docx")
    runs = [(run.text, run.bold) for paragraph in document.paragraphs for run in paragraph.runs]
    assert runs == [("Ten ", None), ("żó", True), ("łw przyszedł.", None), ("ta ksiazka", None)]
    assert document.tables[0].cell(0, 0).text == "Ta książka"
    assert document.sections[0].footer.paragraphs[0].text == "On przyszedł."
