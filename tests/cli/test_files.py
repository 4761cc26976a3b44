"""The command on files."""

import json
import os
import resource

import pytest

WRONG, RIGHT = "ksiazka\n", "książka\n"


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


@pytest.mark.parametrize("name", ["praca.doc", "PRACA.PDF"])
def test_other_documents_are_refused_by_name(cli, make, name):
    make({name: WRONG})
    assert cli(name).refused(name, "export")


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


@pytest.mark.parametrize("mode", ["--in-place", "--interactive", "--diff"])
@pytest.mark.parametrize(
    ("name", "content"), [("a.py", WRONG), (".env", WRONG), ("run", f"#!/bin/sh\n{WRONG}"), ("a.txt", f"#!sh\n{WRONG}")]
)
def test_what_is_no_document_is_not_rewritten(cli, make, folder, mode, name, content):
    make({name: content})
    result = cli(mode, name, input="y\n")
    assert result.refused(name, "--format text")
    assert (result.out, (folder / name).read_text()) == ("", content)


def test_any_text_can_be_rewritten_once_its_format_is_known(cli, make, folder):
    make({"README": WRONG, "a.log": WRONG, "a.dat": f"b\n{WRONG}"})
    assert (cli("a.log").out, cli("--check", "a.log").status) == (RIGHT, 1)
    for args in ["README"], ["--format", "text", "a.log"], ["--column", "b", "a.dat"]:
        assert cli("--in-place", *args).err == ""
        assert (folder / args[-1]).read_text().endswith(RIGHT)


def test_tracked_changes_are_never_made_for_good(cli, make, folder):
    make({"a.md": WRONG})
    assert cli("--track-changes", "a.md").refused("a.md", ".docx")
    assert "no documents" in cli("--track-changes", ".").err
    assert (folder / "a.md").read_text() == WRONG


@pytest.mark.parametrize("command", ["a.txt >> a.txt", "< a.txt >> a.txt", "--check link.txt >> a.txt"])
def test_an_input_cannot_be_the_output(cli, make, folder, command):
    make({"a.txt": WRONG})
    os.symlink("a.txt", "link.txt")
    assert cli("-c", f"ulimit -f 100; spellcorr {command}", program="sh").refused("also the output")
    assert (folder / "a.txt").read_text() == WRONG


def test_a_report_within_the_folder_is_not_read(cli, make, folder):
    make({"a.txt": WRONG})
    assert cli("-c", "spellcorr --check . > report.txt", program="sh").status == 1
    assert (folder / "report.txt").read_text() == "a.txt:1:1: ksiazka -> książka\n"
