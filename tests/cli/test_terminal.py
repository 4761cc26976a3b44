"""The prompt and --interactive, and what reaches a terminal."""

import json
import os
import subprocess

import pexpect
import pytest


@pytest.fixture
def terminal(folder):
    def terminal(*args, **env):
        env = {**os.environ, "TERM": "xterm", **env}
        child = pexpect.spawn("spellcorr", list(args), env=env, encoding="utf-8", timeout=60, dimensions=(24, 200))
        child.delaybeforesend = None
        return child

    return terminal


def converse(child, *lines):
    """What the prompt shows for each line."""
    shown = []
    child.expect_exact("> ")
    for line in lines:
        child.sendline(line)
        child.expect("\r\n")
        child.expect("(?m)^> ")
        shown.append(child.before.strip())
    return shown


@pytest.mark.parametrize("key", ["\x04", "\x03", ":q\n"], ids=ascii)
def test_the_prompt_highlights_changes_and_ends_cleanly(terminal, key):
    child = terminal()
    assert converse(child, "ta ksiazka") == ["ta \x1b[32m\x1b[1mksiążka\x1b[0m"]
    child.send(key)
    assert "Traceback" not in child.read()
    assert child.wait() == 0


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_the_prompt_has_history_and_editing(terminal, locale):
    up, home = "\x1b[A", "\x01"
    shown = converse(terminal(NO_COLOR="1", LC_ALL=locale), "pszyszedł", f"{up}{home}on ", ":) ksiazka")
    assert shown == ["przyszedł", "on przyszedł", ":) książka"]


def test_the_prompt_learns(terminal, folder, cli):
    lines = [":add pszyszedł", "pszyszedł", ":fix btw przy okazji", "Btw", ":fix w ogle -> w ogóle", ":why ksiazka"]
    shown = converse(terminal(NO_COLOR="1"), *lines, ":help", ":fix jeden", ":nonsense")
    assert (shown[1], shown[3]) == ("pszyszedł", "Przy okazji")
    assert shown[5].splitlines()[1].startswith("książka")
    assert ":why WORD" in shown[6] and ":help" in shown[7] and ":help" in shown[8]
    saved = (folder / "../config/spellcorr/dictionary.txt").read_text()
    assert saved == "pszyszedł\nbtw -> przy okazji\nw ogle -> w ogóle\n"
    assert cli("-w", "btw").out == "przy okazji\n"


def test_the_prompt_unlearns(terminal, make, folder):
    before = "\ufeff# moje\r\nfoobar  bazqux # dwa\r\n"
    make({"real": before})
    (folder / "words").symlink_to("real")
    lessons = [":add pszyszedł", ":fix btw przy okazji", ":fix w ogle -> w ogóle"]
    undoing = [":remove Pszyszedł btw", ":remove w ogle -> w ogóle", ":remove btw", "pszyszedł", ":remove foobar"]
    shown = converse(terminal("--dict", "words", NO_COLOR="1"), *lessons, *undoing)
    assert shown[4:7] == ["Removed w ogle from words", "spellcorr: no dictionary has 'btw'", "przyszedł"]
    assert (folder / "real").read_bytes().decode() == before.replace("foobar  ", "")


def test_the_prompt_marks_a_doubtful_word(terminal):
    (shown,) = converse(terminal(), "wiem, że że pada")
    marked = "\x1b[33m\x1b[1mże że\x1b[0m"
    assert shown.splitlines() == [f"wiem, {marked} pada", f"  {marked}? (maybe że)"]


def test_a_check_shows_each_line_and_a_summary(terminal, make):
    far = "To jest bardzo długie zdanie, które ciągnie się i ciągnie"
    make({"a.txt": f"Tak.\r\n{far}, aż pszyszedł. {far}.\r\nWiem, że że pada.", "b.txt": "Dobrze."})
    child = terminal("--check", ".", NO_COLOR="1")
    assert child.read().splitlines() == [
        "a.txt:2:63: pszyszedł -> przyszedł",
        "    …które ciągnie się i ciągnie, aż [pszyszedł]. To jest bardzo długie zdanie, które…",
        "a.txt:3:7: że że? (maybe że)",
        "    Wiem, [że że] pada.",
        "1 error and 1 doubtful word in 1 of 2 files.",
    ]
    assert (child.wait(), terminal("--check", "b.txt").read()) == (1, "No errors in 1 file.\r\n")


def test_a_mode_with_no_input_does_not_wait(terminal):
    child = terminal("--check")
    assert ("needs input" in child.read(), child.wait()) == (True, 2)


@pytest.mark.parametrize("mode", ["--check", "--diff", "--json", "--interactive"])
def test_control_characters_never_reach_the_terminal(terminal, make, mode):
    make({"a\x1b]0;x\x07.txt": "\x1b[2J \x9b2J \u202e \x07 ksiazka \x08\n"})
    child = terminal(mode, ".", NO_COLOR="1")
    if mode == "--interactive":
        child.sendline("n")
    shown = child.read()
    assert "książka" in shown
    assert shown.replace("\r\n", "").isprintable()


@pytest.mark.parametrize(
    ("keys", "first", "second"),
    [
        ("y\ny\ny\n", "książka, książka", "książka"),
        ("n\n1\nn\n", "ksiazka, książka", "ksiazka"),
        ("?\n\nt\n\nt\ntom\nn\nn\n", "tom, ksiazka", "ksiazka"),
        ("y\nq\ny\n", "książka, ksiazka", "ksiazka"),
        ("y\n", "książka, ksiazka", "ksiazka"),
        ("d\ny\ny\n", "ksiazka, ksiazka", "ksiazka"),
    ],
)
def test_review(cli, make, folder, keys, first, second):
    make({"a.txt": "ksiazka, ksiazka", "b.txt": "ksiazka"})
    result = cli("--interactive", "--dict", "words", ".", input=keys)
    assert (result.status, result.err) == (0, "")
    assert "[ksiazka], ksiazka" in result.out
    assert ((folder / "a.txt").read_text(), (folder / "b.txt").read_text()) == (first, second)
    assert [path.read_text() for path in folder.glob("words")] == ["ksiazka\n"] * keys.startswith("d")


def test_review_can_pick_a_runner_up(cli, make, folder):
    make({"a.txt": "Ten kotk śpi."})
    second = json.loads(cli("--json", "--check", "a.txt").out)["alternatives"][0]
    cli("--interactive", "a.txt", input="2\n")
    assert (folder / "a.txt").read_text() == f"Ten {second} śpi."


def test_review_can_keep_a_phrase_for_good(cli, make):
    make({"a.txt": "To jest na prawdę dobre."})
    assert cli("--check", "a.txt").status == 1
    cli("--interactive", "a.txt", input="d\n")
    assert cli("--check", "a.txt").out == ""


def test_a_typed_word_is_escaped_as_the_format_needs(cli, make, folder):
    make({"a.jsonl": '{"b": "ksiazka"}\n'})
    cli("--interactive", "--field", "b", "a.jsonl", input='t\n"tom"\n')
    assert json.loads((folder / "a.jsonl").read_text()) == {"b": '"tom"'}


def test_an_edit_made_during_the_review_is_not_lost(make, folder):
    make({"a.txt": "ksiazka\n"})
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["spellcorr", "--interactive", "a.txt"], **pipes) as child:
        child.stdout.readline()
        make({"a.txt": "nowa\n"})
        assert b"changed it meanwhile" in child.communicate(b"y\n")[1]
    assert (child.returncode, (folder / "a.txt").read_text()) == (2, "nowa\n")


def test_long_work_shows_a_bar_only_on_a_terminal(cli, folder):
    code = "import spellcorr.progress as p; p.DELAY = 0; print(sum(p.progress(range(5), desc='adding')))"
    result = cli("-c", code, program="python")
    assert (result.out, result.err) == ("10\n", "")
    assert "adding:" in pexpect.spawn("python", ["-c", code], encoding="utf-8", dimensions=(24, 80)).read()
