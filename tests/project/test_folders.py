"""What a folder stands for."""

import os
import subprocess

import pytest

WRONG, RIGHT = "ksiazka\n", "książka\n"


def listed(result):
    return [line.partition(":")[0] for line in result.out.splitlines()]


def test_a_folder_gives_only_documents(cli, make):
    documents = ["A.MD", "a.txt", "sub/b.html"]
    others = [
        "a.py",
        "a.json",
        "Makefile",
        "requirements-dev.txt",
        "CMakeLists.txt",
        ".venv/a.txt",
        "node_modules/a.md",
    ]
    make(dict.fromkeys(documents + others, WRONG) | {"a.csv": "b\n" + WRONG, "a.jsonl": '{"b": "ksiazka"}\n'})
    os.symlink("a.py", "link.txt")
    os.symlink("..", "sub/loop")
    os.mkfifo("pipe.txt")
    assert listed(cli("--check", ".", "a.txt")) == documents
    assert listed(cli("--check", "--column", "b", ".")) == ["a.csv"]
    assert listed(cli("--check", "--field", "b", ".")) == ["a.jsonl"]


@pytest.mark.parametrize(
    "ignore",
    [
        "out/",
        "*.md",
        "/a.txt",
        "*\n!*/\n!*.md",
        "docs/**/b.md",
        "\ufeffout\r\n*.txt\r\n",
        "out/\n!out/a.txt",
        "docs/**\n!docs/b.md",
        "*.txt\n!out/\na.txt/",
        "/*\n!/docs/",
        "[\n!\na\\",
    ],
)
@pytest.mark.parametrize("start", [".", "docs"])
def test_a_folder_is_searched_as_git_would(cli, make, ignore, start):
    names = ["a.txt", "b.md", "out/a.txt", "docs/a.txt", "docs/b.md", "docs/c.md", "docs/out/b.md", "docs/mine.txt"]
    subprocess.run(["git", "init", "-q"], check=True)
    make(dict.fromkeys(names, WRONG))
    make({".gitignore": ignore, "docs/.gitignore": "!c.md", ".git/info/exclude": "mine.txt"})
    seen = cli("ls-files", "--others", "--exclude-standard", start, program="git").out.split()
    assert sorted(listed(cli("--check", start))) == [name for name in seen if name in names]


def test_a_folder_with_nothing_to_read_says_so(cli, make):
    make({"dane/a.csv": WRONG})
    result = cli("--check", "dane")
    assert (result.status, "dane: no documents" in result.err) == (0, True)


def test_an_ignored_folder_is_searched_when_named(cli, make):
    make({".git/HEAD": "", ".gitignore": "out/", "out/a.txt": WRONG})
    assert listed(cli("--check", "out")) == ["out/a.txt"]


def test_documents_that_cannot_be_read_are_told_once(cli, make):
    make(dict.fromkeys(["a/a.pdf", "a/b.PDF", "a/a.txt", "b/a.doc", "b/c/a.rtf", "b/a.txt", "b/a.png"], RIGHT))
    make({"b/.gitignore": "*.xls", "b/a.xls": ""})
    result = cli("--check", "a", "b")
    assert (result.status, result.err.count("\n")) == (0, 1)
    assert result.err.endswith(": .doc (1), PDF (2), RTF (1)\n")


EXCLUDING = {
    "spellcorr.toml": 'exclude = ["vendor/", "*.tex", "/docs/old/"]',
    "vendor/spellcorr.toml": "",
    "en/spellcorr.toml": 'exclude = ["b.md"]',
}
KEPT = ["b.md", "docs/a.md", "en/a.md", "en/a.tex"]
EXCLUDED = ["a.tex", "docs/old/a.md", "vendor/a.md", "en/b.md", "en/sub/b.md"]


@pytest.mark.parametrize("args", [["."], ["--force-exclude", *KEPT, *EXCLUDED], ["--force-exclude", ".", "vendor"]])
def test_each_file_and_folder_is_excluded_by_the_nearest_settings(cli, make, args):
    make(EXCLUDING | dict.fromkeys(KEPT + EXCLUDED, WRONG))
    assert listed(cli("--check", *args)) == KEPT


def test_a_named_file_is_excluded_only_by_force(cli, make):
    make(EXCLUDING | {"a.tex": WRONG})
    assert listed(cli("--check", "a.tex")) == ["a.tex"]
    forced = cli("--check", "--force-exclude", "a.tex", input=WRONG)
    assert (forced.status, forced.out, forced.err) == (0, "", "")
