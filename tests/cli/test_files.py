"""The command on files and folders, and the settings that it finds there."""

import json
import os
import resource
import subprocess

import pytest

WRONG, RIGHT = "ksiazka\n", "książka\n"


def listed(result):
    return [line.partition(":")[0] for line in result.out.splitlines()]


def test_in_place_keeps_the_mode_follows_links_and_spares_clean_files(cli, make, folder):
    make({"real/a.txt": WRONG, "clean.txt": RIGHT})
    os.chmod("real/a.txt", 0o640)
    os.symlink("real/a.txt", "link.txt")
    before = os.stat("clean.txt")
    result = cli("--in-place", "link.txt", "clean.txt")
    assert (result.status, result.out, result.err) == (0, "", "")
    assert (folder / "real/a.txt").read_text() == RIGHT
    assert os.path.islink("link.txt") and os.stat("real/a.txt").st_mode & 0o777 == 0o640
    assert (os.stat("clean.txt").st_ino, os.stat("clean.txt").st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert os.listdir("real") == ["a.txt"]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(cli, make, folder):
    make({"a.txt": WRONG * 1000})
    result = cli("--in-place", "a.txt", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
    assert result.refused("a.txt", "left as it was")
    assert ((folder / "a.txt").read_text(), os.listdir()) == (WRONG * 1000, ["a.txt"])


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("b.txt", WRONG.encode() * 20_000 + b"\xb3", ["line 20001", "--encoding"]),
        ("b.txt", WRONG.encode() + b"\0", ["binary"]),
        ("b.txt", b"PK\x03\x04ksiazka", ["archive"]),
    ],
    ids=["undecodable", "binary", "zip"],
)
def test_one_bad_file_is_reported_and_the_rest_are_done(cli, make, folder, jobs, name, content, words):
    make({"a.txt": WRONG, name: content, "c.txt": WRONG})
    assert cli("--in-place", "-j", jobs, ".").refused(name, *words)
    assert [path.read_bytes() for path in sorted(folder.iterdir())] == [RIGHT.encode(), content, RIGHT.encode()]


@pytest.mark.parametrize("name", ["praca.docx", "PRACA.PDF"])
def test_office_files_are_refused_by_name(cli, make, name):
    make({name: WRONG})
    assert cli(name).refused(name, "export")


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


@pytest.mark.parametrize("name", ["a b.txt", "żółw.txt", 'a"b\\.txt', "a\x1b[2J\n.txt", "\udcb3.txt", "sub/../a.txt"])
def test_odd_names_are_patched_and_reported_safely(cli, make, folder, name):
    make({"sub/x": "", name: WRONG})
    assert cli("--check", name).out.removesuffix("\n").isprintable()
    assert json.loads(cli("--json", name).out)["file"] == name
    assert cli("-p0", input=cli("--diff", str(folder / name), name).bytes, program="patch").status == 0
    assert (folder / name).read_text() == RIGHT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16"])
@pytest.mark.parametrize("lines", ["x", "x.......x", "....x......x....", "xx.xx........x.", "Lx.", ".L"])
def test_a_diff_applies(cli, make, folder, encoding, lines):
    def text(word):
        kinds = {"x": word, ".": "Tak.", "L": f"Ta {word}. " * 12_000}
        return "\r\n".join(kinds[kind] for kind in lines).encode(encoding)

    make({"a.txt": text("ksiazka")})
    patched = cli("-p0", "--fuzz=0", input=cli("--diff", "--encoding", encoding, "a.txt").bytes, program="patch")
    assert (patched.status, "offset" in patched.out) == (0, False)
    assert (folder / "a.txt").read_bytes() == text("książka")


@pytest.mark.parametrize(
    ("files", "args", "output"),
    [
        ({"spellcorr.toml": 'only = ["spelling"]'}, [], WRONG),
        ({"spellcorr.toml": '\ufeffonly = "spelling"\r\nbigrams = false\r\nmin-confidence = 0.5\r\n'}, [], WRONG),
        ({"pyproject.toml": '[tool.spellcorr]\nonly = ["case"]\ntype = "bigfile"'}, [], WRONG),
        ({"pyproject.toml": '[tool]\nx = 1\nspellcorr.only = "case"'}, [], WRONG),
        ({"pyproject.toml": "[tool.other] not even TOML"}, [], RIGHT),
        ({"spellcorr.toml": 'only = "case"', "sub/pyproject.toml": "[project]"}, [], WRONG),
        ({"spellcorr.toml": 'only = "case"', "sub/spellcorr.toml": ""}, [], RIGHT),
        ({"spellcorr.toml": 'only = "case"'}, ["--only", "diacritics"], RIGHT),
        ({"spellcorr.toml": 'only = "case"'}, ["--isolated"], RIGHT),
        ({"other.toml": 'only = "case"'}, ["--config", "other.toml"], WRONG),
        ({"spellcorr.toml": 'model = "nowhere"'}, ["-l", "pl"], RIGHT),
        ({"sub/spellcorr.toml": 'dict = ["words"]', "sub/words": "ksiazka -> tom"}, [], "tom\n"),
        ({"spellcorr.toml": 'dict = "a"', "a": "ksiazka -> tom", "b": "inne"}, ["--dict", "b"], "tom\n"),
        ({"spellcorr.toml": 'dict = "a"', "a": "ksiazka -> tom", "b": "ksiazka -> rzecz"}, ["--dict", "b"], "rzecz\n"),
        ({"../config/spellcorr/dictionary.txt": "ksiazka -> tom"}, [], "tom\n"),
        ({"../config/spellcorr/dictionary.txt": "ksiazka -> tom"}, ["--isolated"], RIGHT),
    ],
)
def test_settings(cli, make, files, args, output):
    make({"sub/a.txt": WRONG} | files)
    result = cli(*args, "sub/a.txt")
    assert (result.out, result.err) == (output, "")


def test_settings_exclude_files_from_folders(cli, make):
    make({"spellcorr.toml": 'exclude = ["docs/old/"]', "docs/a.md": WRONG, "docs/old/a.md": WRONG})
    assert listed(cli("--check", "docs")) == ["docs/a.md"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("min_confidence = 0.9", ["spellcorr.toml", "min_confidence", "min-confidence"]),
        ("min-confidence = 2", ["spellcorr.toml", "between 0 and 1"]),
        ("bigrams = 'maybe'", ["spellcorr.toml", "bigrams"]),
        ("only = [", ["spellcorr.toml", "TOML"]),
        ("dict = ['words.txt']", ["words.txt"]),
    ],
)
def test_bad_settings(cli, make, settings, words):
    make({"spellcorr.toml": settings})
    assert cli("-w", "tak").refused(*words)
