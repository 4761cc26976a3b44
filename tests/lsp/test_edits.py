"""What is done after an edit gives what starting again would."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types

from spellcorr.documents.source import Handling
from spellcorr.lsp.buffer import Buffer
from spellcorr.lsp.findings import EditorSource, Findings
from spellcorr.project.project import Project
from spellcorr.project.run import Run

TEXTS = st.text("aż😀\r\n\f\u2028", max_size=8)


@given(TEXTS, st.lists(st.tuples(st.integers(0, 20), st.integers(0, 4), TEXTS), max_size=5), st.data())
def test_a_buffer_follows_the_editor(text, edits, data):
    encoding, unit = data.draw(st.sampled_from([("utf-8", 1), ("utf-16", 2), ("utf-32", 4)]))
    buffer = Buffer(types.TextDocumentItem("a", "", 0, text), encoding)

    def place(offset):
        """The nearest that is not within a CRLF."""
        offset = min(offset, len(text))
        offset -= text[max(offset - 1, 0) : offset + 1] == "\r\n" and offset > 0
        *above, line = re.split(r"\r\n|\r|\n", text[:offset])
        return offset, types.Position(len(above), (len(line.encode(encoding)) - len("".encode(encoding))) // unit)

    for at, length, new in edits:
        (start, first), (end, last) = place(at), place(at + length)
        assert buffer.offset(first) == start
        change = types.TextDocumentContentChangePartial(types.Range(first, last), new)
        buffer.change(types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(1, "a"), [change]))
        text = text[:start] + new + text[end:]
        assert buffer.text == text


PROSE = "Wczoraj pszyszedł list, a w nim ta\nksiazka, o ktora prosilem.\n\nWe did not recieve it.\n\n" * 12
# For each format, the head of a document and a chapter, in which much depends on what came long before.
CHAPTERS = {
    "text": ("", f"{PROSE}```\n{PROSE * 3}```\n\n"),
    "markdown": (
        "---\nlang: pl\n---\n",
        f"# Rozdzial\n\n{PROSE}```\n{PROSE * 3}```\n\nA zolw?\n\n".replace("\n", "\r\n"),
    ),
    "latex": ("", f"{PROSE}\\begin{{otherlanguage}}{{german}}\n{PROSE * 3}\\end{{otherlanguage}}\n\n"),
    "rst": ("", f"Ten zolw\n========\n\n{PROSE}Kod::\n\n{re.sub('(?m)^(?=.)', '  ', PROSE * 3)}"),
}


@pytest.mark.parametrize("format", CHAPTERS)
@settings(max_examples=8)
@given(st.lists(st.tuples(st.floats(0, 1), st.sampled_from(["", "zolw ", "i pszyszedł ", "😀 "])), max_size=5))
def test_checking_the_changed_lines_is_as_checking_all(format, edits):
    head, chapter = CHAPTERS[format]
    project, text = Project(Handling(), {"language": "pl,en"}, isolated=True), head + chapter * 8
    source = EditorSource("a", format, Handling(), text)
    run = Run(project, [source], suggestions=True)
    findings = Findings.of(run, source, lambda: None)
    for share, new in edits:
        words = list(re.finditer(r"(?<= )[a-zł]+ ", text))
        word = words[round(share * (len(words) - 1))]
        text = text[: word.start()] + new + text[word.end() :]
        findings = findings.after_edit(text)
    expected, offset = [], 0
    for passage, before in source.with_text(text).passages():
        expected += [each.moved(offset) for each in run.checker(source).check(passage, before)]
        offset += len(passage.source)
    assert [each.correction for each in findings.found] == expected != []
