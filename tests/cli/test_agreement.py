"""In every format, stdout, --diff, --json, --check and --in-place tell the same story."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from spellcorr.documents.formats import FORMATS

WORDS = [
    "ksiazka",
    "Zolw",
    "pszyszedł",
    "napewno",
    "dom",
    "i",
    "z\u0307o\u0301łw",
    "😀",
    "<b>",
    "$ktory$",
    "a@b.pl",
    ",",
]
SENTENCES = st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), max_size=12)

# format: extension, arguments, the head of a file, the lines around each sentence
LAYOUTS = {
    "text": ("txt", [], "", "{}\n"),
    "markdown": ("md", [], "---\ntitle: ktory\n---\n", "- {} [dom](ktory)\n"),
    "mdx": ("mdx", [], 'import ktory from "ktory"\n\n', "<A b={{ktory}}>\n    {}\n</A>\n"),
    "ipynb": ("ipynb", [], '{"cells": [{"cell_type": "markdown", "source": [\n', '"{} `ktory`\\n",\n'),
    "rst": ("rst", [], ".. ktory:: ktory\n\n", "- {} :ref:`ktory`\n"),
    "asciidoc": ("adoc", [], ":ktory: ktory\n\n", "* {} <<ktory>>\n"),
    "po": ("po", [], "# ktory\n", 'msgid "ktory"\nmsgstr "{}"\n\n'),
    "html": ("html", [], "<script>ktory</script>\n", '<p class="ktory">{} &amp;</p>\n'),
    "latex": ("tex", [], "", "\\emph{{{}}} $ktory$\n"),
    "srt": ("srt", [], "", "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n"),
    "vtt": ("vtt", [], "WEBVTT\n\n", "00:01.000 --> 00:02.000\n{}\n\n"),
    "ass": ("ass", [], "[Events]\n", "Dialogue: 0,0:00:01.00,0:00:02.00,ktory,,0,0,0,,{{\\i1}}{}\n"),
    "csv": ("csv", ["--column", "b"], "a,b\n", 'ktory,"{}"\n'),
    "tsv": ("tsv", ["--column", "b"], "a\tb\n", "ktory\t{}\n"),
    "jsonl": ("jsonl", ["--field", "b"], "", '{{"a": "ktory", "b": "{} pszyszed\\u0142"}}\n'),
}
TAILS = {"ipynb": '""]}]}\n'}
FILES = st.tuples(SENTENCES, st.sampled_from(["", "\ufeff"]), st.sampled_from(["\n", "\r\n"]), st.booleans())


def apply(text, records):
    """Splice by the lines and offsets of --json, checking that each names its original."""
    mark = text[:1] if text.startswith("\ufeff") else ""
    lines = re.split(r"(?<=\n)", text.removeprefix(mark))
    for record in reversed(records):
        line = lines[record["line"] - 1]
        assert line[record["start"] : record["end"]] == record["original"]
        lines[record["line"] - 1] = line[: record["start"]] + record["replacement"] + line[record["end"] :]
    return mark + "".join(lines)


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=2, phases=[Phase.generate])
@given(files=st.lists(FILES, min_size=12, max_size=12))
def test_the_modes_agree(cli, make, format, files):
    extension, args, head, around = LAYOUTS[format]
    texts = {}
    for number, (sentences, mark, newline, finished) in enumerate(files):
        text = mark + head + "".join(map(around.format, ["pszyszedł", *sentences])) + TAILS.get(format, "")
        texts[f"{number:02}.{extension}"] = (text if finished else text.rstrip("\n")).replace("\n", newline)
    make(texts)

    records = [json.loads(line) for line in cli(*args, "--json", *texts).out.splitlines()]
    expected = [apply(text, [record for record in records if record["file"] == name]) for name, text in texts.items()]
    assert all("przyszed" in text for text in expected)
    assert [text.count("ktory") for text in expected] == [text.count("ktory") for text in texts.values()]
    assert cli(*args, *texts).out == cli(*args, "--jobs", "2", *texts).out == "".join(expected)
    assert [line for line in cli(*args, "--check", *texts).out.splitlines() if " -> " in line] == [
        f"{r['file']}:{r['line']}:{r['start'] + 1}: {r['original']} -> {r['replacement']}" for r in records
    ]
    assert cli("-p0", input=cli(*args, "--diff", *texts).bytes, program="patch").status == 0
    assert [Path(name).read_bytes().decode() for name in texts] == expected
    make(texts)
    assert cli(*args, "--in-place", *texts).status == 0
    assert [Path(name).read_bytes().decode() for name in texts] == expected
