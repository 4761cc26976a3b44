"""The command on text from an argument or a pipe."""

import json
import os
import subprocess
import sys

import pytest

WRONG, RIGHT = "Ten zolw pszyszedł.", "Ten żółw przyszedł."

# arguments, input, output, exit status
CASES = [
    (["-w", WRONG], "", RIGHT + "\n", 0),
    (["--word", ""], "", "\n", 0),
    (["-l", "PL", "-b", "-w", WRONG], "", RIGHT + "\n", 0),
    (["--no-bigrams"], WRONG, RIGHT, 0),
    (["-t", "bigfile"], WRONG, RIGHT, 0),
    (["--type", "MULTIPLEFILES"], WRONG, RIGHT, 0),
    (["--method", "classic"], "ksiazka", "książka", 0),
    ([], "", "", 0),
    (["-"], f"\ufeff{WRONG}\r\n\r\n\t{WRONG}\r", f"\ufeff{RIGHT}\r\n\r\n\t{RIGHT}\r", 0),
    ([], "a" * 10_000, "a" * 10_000, 0),
    (["--only", "diacritics"], WRONG, "Ten żółw pszyszedł.", 0),
    (["--only", "spelling, case"], WRONG, "Ten zolw przyszedł.", 0),
    (["--column", "b"], "a;b\nksiazka;ksiazka\n", "a;b\nksiazka;książka\n", 0),
    (["--field", "b"], '{"a": "ksiazka", "b": "ksiazka"}\n', '{"a": "ksiazka", "b": "książka"}\n', 0),
    (["--format", "html"], "<pre>zrodlo</pre> ksiazka", "<pre>zrodlo</pre> książka", 0),
    (["--check"], RIGHT, "", 0),
    (["--check"], WRONG, "<stdin>:1:5: zolw -> żółw\n<stdin>:1:10: pszyszedł -> przyszedł\n", 1),
    (["--check"], "\ufeffksiazka", "<stdin>:1:1: ksiazka -> książka\n", 1),
    (["--check"], "Tak.\r\nNie.\rTak.\n\f😀 ksiazka", "<stdin>:4:4: ksiazka -> książka\n", 1),
    (["--check", "-w", "ksiazka"], "", "<text>:1:1: ksiazka -> książka\n", 1),
    (["--diff"], RIGHT, "", 0),
    (["--diff"], "ksiazka\n", "--- <stdin>\n+++ <stdin>\n@@ -1,1 +1,1 @@\n-ksiazka\n+książka\n", 0),
    (["--diff", "--check"], "ksiazka\n", "--- <stdin>\n+++ <stdin>\n@@ -1,1 +1,1 @@\n-ksiazka\n+książka\n", 1),
]

# arguments, input, words of the message
REFUSALS = [
    (["--nonsense"], "", ["--nonsense"]),
    (["-t", "disk"], "", ["disk", "bigfile"]),
    (["-l", "xx"], "", ["xx", "pl"]),
    (["--model", "nowhere"], "", ["nowhere"]),
    (["--model", "."], "", ["model"]),
    (["-l", "pl", "--model", "."], "", ["--language", "--model"]),
    (["--method", "magic"], "", ["classic"]),
    (["--only", "grammar"], "", ["grammar", "diacritics"]),
    (["--min-confidence", "90"], "", ["between 0 and 1"]),
    (["--min-confidence", "nan"], "", ["between 0 and 1"]),
    (["--jobs", "0"], "", ["--jobs"]),
    (["--encoding", "polish"], "", ["polish", "windows-1250"]),
    (["--encoding", "rot13"], "", ["rot13"]),
    (["--diff", "--json"], "", ["--diff", "--json"]),
    (["--in-place"], WRONG, ["--in-place", "files"]),
    (["--interactive", "-"], WRONG, ["--interactive", "files"]),
    (["-w", "ten", "zolw"], "", ["quotes"]),
    (["-w", b"\xb3"], "", ["UTF-8"]),
    (["--column", "a", "--field", "b"], "", ["--column", "--field"]),
    (["--column", "c"], "imie,opis\n1,2\n", ["imie", "opis"]),
    (["missing.txt"], "", ["missing.txt", "no such file"]),
    (["--dict", "missing.txt"], "", ["missing.txt"]),
    (["--config", "missing.toml"], "", ["missing.toml"]),
    ([], b"Tak.\r\nNie.\r\n\xbf\xf3\xb3w", ["<stdin>", "line 3", "--encoding"]),
    ([], "żółw".encode()[:-2], ["line 1", "--encoding"]),
    ([], b"Tak.\n" * 30_000 + b"\xff", ["line 30001"]),
    ([], RIGHT.encode("utf-16-le"), ["line 1", "--encoding utf-16"]),
    ([], b"\x89PNG\r\n\x1a\n\0\0", ["binary"]),
    ([], b"%PDF-1.4\n", ["PDF"]),
    (["--encoding", "utf-7"], b"+AGE-", ["utf-7", "unchanged"]),
]


def short(value):
    return ascii(value)[:40]


@pytest.mark.parametrize(("args", "text", "output", "status"), CASES, ids=short)
def test_case(cli, args, text, output, status):
    result = cli(*args, input=text)
    assert (result.out, result.err, result.status) == (output, "", status)


@pytest.mark.parametrize(("args", "text", "words"), REFUSALS, ids=short)
def test_refusal(cli, args, text, words):
    assert cli(*args, input=text).refused(*words)


@pytest.mark.parametrize(
    ("name", "codec", "mark"),
    [
        ("windows-1250", "cp1250", ""),
        ("ISO-8859-2", "latin2", ""),
        ("utf-16", "utf-16-le", "\ufeff"),
        ("utf-16", "utf-16-be", "\ufeff"),
        ("utf-16", "utf-16-le", ""),
        ("utf-32", "utf-32-be", "\ufeff"),
        ("utf-8-sig", "utf-8", ""),
        ("utf-8-sig", "utf-8", "\ufeff"),
    ],
)
def test_output_is_in_the_encoding_of_the_input(cli, name, codec, mark):
    wrong, right = ((mark + f"{text}\r\n" * 4000).encode(codec) for text in (WRONG, RIGHT))
    assert cli("--encoding", name, input=wrong).bytes == right


def test_a_correction_that_the_encoding_cannot_hold_is_only_suggested(cli):
    assert cli("--encoding", "latin1", input="ksiazka, ktory").bytes == "ksiazka, który".encode("latin1")
    result = cli("--encoding", "latin1", "--check", input="ksiazka")
    assert (result.out.startswith("<stdin>:1:1: ksiazka? (maybe książka"), result.status) == (True, 0)


def test_the_locale_does_not_matter(cli):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    assert cli("-w", WRONG, env=env).out == cli(input=WRONG + "\n", env=env).out == RIGHT + "\n"
    assert "żółw" in cli("--check", input=WRONG, env=env).out


def test_json_has_the_place_and_the_choice(cli):
    result = cli("--json", input="Tak.\n😀 ksiazka")
    record = json.loads(result.out)
    assert 0.5 < record.pop("confidence") <= 1
    assert "książka" not in record.pop("alternatives")
    assert (result.status, record) == (
        0,
        {
            "file": "<stdin>",
            "line": 2,
            "start": 2,
            "end": 9,
            "original": "ksiazka",
            "replacement": "książka",
            "kind": "diacritics",
            "confident": True,
        },
    )


def test_what_falls_below_the_threshold_is_listed_but_not_changed(cli):
    text, strict = "Ten kotk śpi.", ["--min-confidence", "1"]
    assert cli(*strict, input=text).out == text
    assert cli(*strict, "--json", input=text).out == ""
    assert json.loads(cli(*strict, "--json", "--check", input=text).out)["confident"] is False
    listed = cli(*strict, "--check", input=text)
    assert (listed.out.startswith("<stdin>:1:5: kotk? (maybe "), listed.status) == (True, 0)


def test_suggest_ranks_candidates(cli):
    lines = cli("--suggest", "ksiazka", "pszyszedł").out
    assert [line.split()[:2] for line in lines.splitlines()] == [["ksiazka:", "książka"], ["pszyszedł:", "przyszedł"]]
    assert cli("--suggest", input="\ufeffksiazka\r\npszyszedł").out == lines
    ranked = [each["probability"] for each in json.loads(cli("--suggest", "--json", "kotk").out)["suggestions"]]
    assert len(ranked) > 2 and ranked == sorted(ranked, reverse=True)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_each_line_is_answered_as_it_arrives(folder, jobs):
    with subprocess.Popen(["spellcorr", "-j", jobs], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as child:
        for _ in range(3):
            child.stdin.write(f"{WRONG}\n".encode())
            assert child.stdout.readline().decode() == f"{RIGHT}\n"
        child.stdin.close()
        assert child.wait() == 0


@pytest.mark.parametrize("args", ["", "--check", "--diff", "--jobs 2"])
def test_a_closed_pipe_ends_quietly(cli, make, args):
    make({"a.txt": f"{WRONG}\n" * 20_000})
    result = cli("-c", f"spellcorr {args} a.txt | head -n 1", program="sh")
    assert (result.out.count("\n"), result.err) == (1, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_reported(cli):
    assert cli("-c", "spellcorr -w ksiazka >/dev/full", program="sh").refused("No space")


def test_on_windows_text_is_not_expanded(cli, make):
    make({"a.txt": ""})
    as_on_windows = "import click.core as c, types; c.os = types.SimpleNamespace(**vars(c.os) | {'name': 'nt'})"
    script = f"{as_on_windows}; from spellcorr.__main__ import run; run()"
    for text in "*", "~", "$HOME":
        assert cli("-c", script, "-w", text, program=sys.executable).out == f"{text}\n"


def test_help_version_and_completion(cli):
    assert 'spellcorr -w "' in cli("-h").out
    assert cli("-m", "spellcorr", "--version", program=sys.executable).out.startswith("spellcorr 0.")
    env = {"_SPELLCORR_COMPLETE": "bash_complete", "COMP_WORDS": "spellcorr -l p", "COMP_CWORD": "2"}
    assert cli(env=env).out == "plain,pl\n"


def test_a_sentence_needs_no_heavy_import(cli):
    report = cli("-w", WRONG, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "click" in imported
    assert not imported & {"tqdm", "numpy", "tomllib", "tempfile", "multiprocessing", "pathspec", "spellcorr.training"}
