"""What a project needs to take the check up: its reports, --strict, its own syntax, and quick reviews."""
# ruff: noqa: E501

import json
import os

import pytest
from office import docx, run
from reading import notebook

DOUBLED = "Wiem, że że pada.\n"  # which is always doubtful, and never changed


def entries(report):
    return [line.partition(" #")[0].strip() for line in report.splitlines()]


def test_the_words_make_a_dictionary_that_cleans_the_check(cli, make):
    make({"a.md": f"Ta Ksiazka i ta ksiazka.\n\nOn pszyszedł.\n\nTo jest na prawdę dobre.\n\n{DOUBLED}"})
    make({"b.html": "<p>Ta ksiazka. On pszyszed&#322;.<p>To jest na&nbsp;prawdę dobre.<p>Ten zubr śpi. To ksiazka."})
    make({"c.ipynb": json.dumps(json.loads(notebook("On pszyszedł.")))})
    report = cli("--check", "--report", "words", ".")
    assert (report.status, report.err) == (1, "")
    assert entries(report.out) == ["ksiazka", "pszyszedł", "na prawdę -> na prawdę", "zubr", "że że -> że że"]
    assert report.out.splitlines()[1].endswith("# 3x, a.md:3, for przyszedł")
    assert cli("--check", "--report", "words", "--jobs", "2", ".").out == report.out

    kept = "".join(line for line in report.out.splitlines(True) if not line.startswith("zubr"))
    make({"words.txt": kept, "spellcorr.toml": 'dict = "words.txt"'})
    assert cli("--check", "--strict", ".").out == "b.html:1:73: zubr -> żubr\n"


def test_the_list_has_the_words_that_it_would_itself_get_flagged(cli, make):
    make({"model/1grams_fixed": "1 kalafior", "a.txt": "kalafiorr kalafiorrek", "spellcorr.toml": 'model = "model"'})
    assert "kalafiorrek" not in cli("--check", "a.txt").out
    make({"words": (report := cli("--check", "--report", "words", "a.txt").out)})
    assert entries(report) == ["kalafiorr", "kalafiorrek"]
    assert cli("--check", "--strict", "--dict", "words", "a.txt").status == 0


def test_a_replacement_of_the_user_s_is_not_a_word_to_accept(cli, make):
    make({"words": "btw -> przy okazji"})
    assert entries(cli("--check", "--report", "words", "--dict", "words", input="Btw, ten zolw.").out) == ["zolw"]


def test_a_dictionary_is_not_a_document(cli, make, folder):
    lines = "ten zolw pszyszedł -> ten gad przyszedł\n# ta ksiazka\n"
    make({"a.txt": "Dobrze.", "words.txt": lines, "spellcorr.toml": 'dict = "words.txt"'})
    assert cli("--in-place", ".").status == cli("--in-place", "--force-exclude", "words.txt").status == 0
    assert (folder / "words.txt").read_text() == lines


def test_github_s_annotations(cli, make, folder):
    make({"docs/a,b:100%\n::c.txt": f"😀 On pszyszedł.\n{DOUBLED}", "words": "btw -> 100%, a:b"})
    result = cli("--check", "--report", "github", "docs")
    assert result.status == 1
    assert result.out.splitlines() == [
        "::error file=docs/a%2Cb%3A100%25%0A%3A%3Ac.txt,line=1,col=6,endColumn=14,title=spellcorr::pszyszedł -> przyszedł",
        "::warning file=docs/a%2Cb%3A100%25%0A%3A%3Ac.txt,line=2,col=7,endColumn=11,title=spellcorr::że że? (maybe że)",
    ]
    assert cli("--check", "--strict", "--report", "github", "docs").out.count("::error ") == 2
    piped = cli("--check", "--report", "github", "--dict", "words", input="btw")
    assert piped.out == "::error title=spellcorr::btw -> 100%25, a:b\n"


def test_an_annotation_names_its_file_from_the_repository_s_top(cli, make, folder):
    make({"docs/a.docx": docx(f"<w:p>{run('On pszyszedł.')}</w:p>")})
    result = cli("--check", "--report", "github", ".", cwd="docs", env={"GITHUB_WORKSPACE": os.getcwd()})
    assert result.out.startswith("::error file=docs/a.docx,title=spellcorr::pszyszedł -> przyszedł  [paragraph 1")


@pytest.mark.parametrize("mode", [[], ["--json"], ["--diff"], ["--report", "words"], ["--report", "github"]])
def test_strict_fails_on_a_doubt(cli, mode):
    assert [cli("--check", *mode, *strict, input=DOUBLED).status for strict in ([], ["--strict"])] == [0, 1]
    assert cli("--check", *mode, "--strict", input="Wiem, że pada.").status == 0


@pytest.mark.parametrize(
    ("arguments", "word"),
    [("--strict", "--check"), ("--report words", "--check"), ("--check --json --report words", "--json")],
)
def test_options_that_need_the_check(cli, arguments, word):
    assert cli(*arguments.split()).refused(word)


def test_a_project_s_own_syntax(cli, make):
    settings = r"""
        ignore = ['^TODO: .*']
        latex-prose-commands = ['\uwaga']
        latex-code-commands = ["emph"]
        latex-prose-environments = ["verbatim"]
        latex-code-environments = ["gramatyka"]
    """
    lines = [
        r"TODO: on pszyszedł",
        r"\uwaga{On pszyszedł.}",
        r"\emph{On pszyszedł.}",
        r"\begin{verbatim} On pszyszedł. \end{verbatim}",
        r"\begin{gramatyka} On pszyszedł. \end{gramatyka}",
    ]
    make({"spellcorr.toml": settings, "a.tex": "\n".join(lines), "b.docx": docx(f"<w:p>{run(lines[0])}</w:p>")})

    def places(*options):
        return [line.rsplit(":", 2)[0][:7] for line in cli("--check", *options, ".").out.splitlines()]

    assert places() == ["a.tex:2", "a.tex:4"]
    assert places("--isolated") == ["a.tex:1", "a.tex:3", "a.tex:5", "b.docx:"]
    make({"spellcorr.toml": "ignore = '('"})
    assert cli("--check", ".").refused("spellcorr.toml", "'('", "regular expression")


@pytest.mark.parametrize(
    ("keys", "first", "second"),
    [
        ("a\nn\n", "Ta książka, ten zolw i ta książka.", "Książka leży."),
        ("s\ny\n", "Ta ksiazka, ten żółw i ta ksiazka.", "Ksiazka leży."),
        ("n\nn\na\n", "Ta ksiazka, ten zolw i ta książka.", "Książka leży."),
    ],
)
def test_a_review_answers_for_all_occurrences(cli, make, folder, keys, first, second):
    make({"a.txt": "Ta ksiazka, ten zolw i ta ksiazka.", "b.txt": "Ksiazka leży."})
    result = cli("--interactive", ".", input=keys)
    assert result.out.count("q quit") == keys.count("\n")
    assert ((folder / "a.txt").read_text(), (folder / "b.txt").read_text()) == (first, second)


def test_accepting_all_asks_again_where_the_fix_differs_or_cannot_be_made(cli, make, folder):
    make({"a.md": "Ta ksiazka leży.\n\nCzytam tę ksiazke.\n\nDobra ksiazka\n=====\n\n[Tam](#dobra-ksiazka)\n"})
    result = cli("--interactive", "a.md", input="a\nn\na\n")
    assert "a link points" in result.out
    assert (folder / "a.md").read_text().count("książka") == 1


@pytest.mark.parametrize("skip", ["n\ny\nn\n", "s\ny\n"])
def test_a_skipped_word_teaches_nothing(cli, tool, make, folder, skip):
    text = "On pszyszedł, a ten zolw też pszyszedł.\n"
    make({"a.txt": text})
    cli("--interactive", "--feedback", "f.tsv", "a.txt", input=skip)
    assert (folder / "f.tsv").read_text() == "On #, a ten zolw też #.\tOn #, a ten żółw też #.\n"
    assert tool("learn", "f.tsv").status == 0
    assert cli(input=text).out == "On przyszedł, a ten żółw też przyszedł.\n"
