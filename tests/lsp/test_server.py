"""`spellcorr --lsp`, through its protocol."""

import os
import sys

import pytest
from editor import Editor, messages, span, uri
from samples import TEXT

CAME, BOOK = "pszyszedł -> przyszedł", "ksiazka -> książka"


@pytest.fixture
def start(folder):
    editors = []

    def start(*options, **more):
        editors.append(Editor(*options, **more))
        return editors[-1]

    yield start
    for editor in editors:
        editor.close()


def as_check_lists(name, diagnostics):
    starts = [each["range"]["start"] for each in diagnostics]
    said = [message.partition("; not a safe")[0] for message in messages(diagnostics)]
    return [f"{name}:{at['line'] + 1}:{at['character'] + 1}: {text}" for at, text in zip(starts, said, strict=True)]


def test_the_diagnostics_settle_on_the_command_s(start, cli, make):
    old = f"# Ten zolw\n\n{TEXT}\n\nWiem, że że pada.\n\n```\nOn pszyszedł.\n```\n\n" + "Dobrze.\n\n" * 900 + TEXT
    make(
        {"a.md": old, "b.rst": "`Tam <a.html#ten-zolw>`_ jest ``ksiazka``.", "spellcorr.toml": "ignore = ['^Wiem, a']"}
    )
    editor = start(general={"positionEncodings": ["utf-32"]})
    found = editor.open("a.md")
    assert as_check_lists("a.md", found) == cli("--check", ".").out.splitlines()
    assert "a link points to the heading" in found[0]["message"]
    assert {each["severity"] for each in found if "?" in each["message"]} == {3}
    assert {each["severity"] for each in found if " -> " in each["message"]} == {1}

    editor.edit("a.md", "~~~\n", 2, 0, 2, 0)  # which makes code of all the rest
    make({"a.md": old.replace("\n\n", "\n\n~~~\n", 1)})
    expected = cli("--check", ".").out.splitlines()
    editor.diagnostics("a.md", lambda found: as_check_lists("a.md", found) == expected)
    assert len(expected) == 1


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 13), ("utf-16", 10), ("utf-32", 9), (None, 10)])
def test_positions_are_in_the_editor_s_encoding(start, encoding, column):
    editor = start(general={"positionEncodings": [encoding]} if encoding else {})
    assert editor.capabilities["positionEncoding"] == (encoding or "utf-16")
    end = column + 9 + (encoding == "utf-8")
    (found,) = editor.open("a.txt", "Tak\f\u2028tak.\r\nNo.\r😀 Już on pszyszedł.")
    assert found["range"] == span(2, column, 2, end)
    assert editor.edit("a.txt", "r", 2, column + 1, 2, column + 2) == []
    assert messages(editor.edit("a.txt", "\nTa ksiazka.", 2, 999, 7, 0)) == [BOOK]


def test_each_candidate_and_fixing_all(start):
    editor = start(workspace={"workspaceEdit": {"documentChanges": True}})
    editor.open("a.tex", "Ten zolw.\n")
    editor.edit("a.tex", "Wiem, że że on pszyszedł.\n", 1, 0, 1, 0)
    first, *others, own, everything = editor.actions("a.tex", 1, 17, 1, 17)
    assert (first["title"], first["isPreferred"], first["kind"]) == (CAME, True, "quickfix")
    (change,) = first["edit"]["documentChanges"]
    assert change["textDocument"] == {"uri": uri("a.tex"), "version": 2}
    assert change["edits"] == [{"range": span(1, 15, 1, 24), "newText": "przyszedł"}]
    assert all(each["title"].startswith("pszyszedł -> ") for each in others)
    assert own["title"] == 'Add "pszyszedł" to your own dictionary'
    assert [each["newText"] for each in everything["edit"]["documentChanges"][0]["edits"]] == ["żółw", "przyszedł"]
    assert editor.actions("a.tex", 1, 17, 1, 17, only=["source"]) == [everything]
    assert editor.actions("a.tex", 1, 17, 1, 17, only=["quickfix"]) == [first, *others, own]
    assert editor.actions("a.tex", 0, 0, 0, 0, triggerKind=2) == []


def test_fixing_all_straight_after_an_edit_spares_a_heading_with_a_link(start):
    editor = start()
    editor.open("a.md", "# Ten zolw\n\nOn pszyszedł.\n")
    editor.edit("a.md", "\n[Tam](#ten-zolw)\n", 3, 0, 3, 0)
    (action,) = editor.actions("a.md", 0, 0, 0, 0, only=["source.fixAll"])
    assert action["edit"] == {"changes": {uri("a.md"): [{"range": span(2, 3, 2, 12), "newText": "przyszedł"}]}}


@pytest.mark.parametrize(("title", "file"), [("project's", "words.txt"), ("own", "../config/spellcorr/dictionary.txt")])
def test_adding_a_word_as_it_reads(start, make, folder, title, file):
    make({"spellcorr.toml": 'dict = "words.txt"'})
    editor = start()
    editor.open("a.html", "<p>On pszyszed&#322;.<p>Ta ksiazka.")
    editor.open("b.txt", "On pszyszedł.")
    (action,) = [each for each in editor.actions("a.html", 0, 8, 0, 8) if title in each["title"]]
    assert "error" not in editor.ask("workspace/executeCommand", action["command"])
    assert (folder / file).read_text() == "pszyszedł\n"
    editor.diagnostics("a.html", lambda found: messages(found) == [BOOK])
    editor.diagnostics("b.txt", lambda found: not found)


def test_it_notices_settings_dictionaries_and_other_files(start, make):
    editor = start()
    assert messages(editor.open("a.md", "# Ta ksiazka\n\nOn pszyszedł.")) == [BOOK, CAME]
    make({"b.md": "[Tam](a.md#ta-ksiazka)"})
    editor.diagnostics("a.md", lambda found: [each["severity"] for each in found] == [3, 1])
    make({"words": "", "spellcorr.toml": 'dict = "words"\nignore = "^#.*"'})
    editor.diagnostics("a.md", lambda found: messages(found) == [CAME])
    make({"words": "pszyszedł"})
    editor.diagnostics("a.md", lambda found: not found)
    make({"spellcorr.toml": "nonsense = 1"})
    assert "spellcorr.toml: unknown setting" in editor.diagnostics("a.md", bool)[0]["message"]
    make({"spellcorr.toml": 'exclude = "a.md"'})
    editor.diagnostics("a.md", lambda found: not found)


@pytest.mark.parametrize("root", [".", None])
def test_what_is_a_document(start, root):
    editor, text = start("-l", "pl,en", root=root), "Wczoraj pszyszedł list.\n\n    Ta ksiazka jest nowa.\n"
    assert messages(editor.open("a.md", text, "plaintext")) == [CAME]
    assert messages(editor.open("untitled:Untitled-1", text, "markdown")) == [CAME]
    assert messages(editor.open(".git/COMMIT_EDITMSG", text, "gitcommit")) == [CAME, BOOK]
    assert messages(editor.open("/no such/100%25 ż.txt", "We did not recieve it.")) == ["recieve -> receive"]
    assert editor.open("a.py", text, "python") == editor.open("Makefile", text, "make") == []
    assert editor.open("a.csv", text, "csv") == editor.open("a.docx", text) == []


def test_nothing_bad_ends_it(start, make):
    make({"bad/spellcorr.toml": "[", "bad/a.txt": "", "old.txt": b"\xff"})
    editor = start()
    for name, text in ("a.ipynb", '{"cells": ['), ("b.txt", "a\0b"), ("bad/a.txt", "Tak."):
        assert messages(editor.open(name, text))[0].startswith("not checked: ")
    assert editor.open("c.txt", "\ufeff\ud83d On pszyszedł.")[0]["range"] == span(0, 6, 0, 15)
    editor.send(b"{ not JSON")
    editor.send(b"[]")
    editor.tell("textDocument/didChange", {"textDocument": {"uri": uri("x"), "version": 2}, "contentChanges": []})
    editor.tell("textDocument/didOpen", {})
    assert "error" in editor.ask("textDocument/codeAction", {"range": 7})
    assert "error" in editor.ask("textDocument/nonsense", {})
    for arguments in [uri("c.txt"), "a", "/tmp/x"], [uri("x"), "a", "own"], []:
        assert "error" in editor.ask(
            "workspace/executeCommand", {"command": "spellcorr.addWord", "arguments": arguments}
        )
    editor.ask("workspace/executeCommand", {"command": "spellcorr.addWord", "arguments": [uri("c.txt"), "a;", "own"]})
    assert "a;" in editor.messages[-1]
    assert editor.actions("x", 0, 0, 0, 0) == editor.actions("b.txt", 0, 0, 9, 9) == []
    editor.edit("b.txt", "Ta ksiazka.")
    editor.diagnostics("b.txt", lambda found: messages(found) == [BOOK])


def test_closing_clears_and_the_exit_status_is_the_protocol_s(start):
    editor = start()
    editor.open("a.txt", "On pszyszedł.")
    editor.tell("textDocument/didClose", {"textDocument": {"uri": uri("a.txt")}})
    editor.ask("shutdown", None)
    assert editor.published[uri("a.txt")]["diagnostics"] == []
    editor.tell("exit", None)
    assert (editor.server.wait(60), start().close(), os.listdir()) == (0, 1, [])


def test_how_it_refuses_to_start(cli):
    assert cli("--lsp", "a.txt").refused("--lsp")
    assert cli("--lsp", "--check").refused("--lsp")
    without = "import sys, spellcorr.__main__ as m; sys.modules['pygls'] = None; m.run()"
    assert cli("-c", without, "--lsp", program=sys.executable).refused("pip install 'spellcorr[lsp]'")
