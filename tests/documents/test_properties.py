"""What holds for every format, whatever the input."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import catalogue, corrected, notebook

from spellcorr.documents.document import passages
from spellcorr.documents.formats import FORMATS
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import FILL

SIGNS = [*"<>[](){}$%\\`*_~&#@|\"'=,;:/-!\t \n\n\n\r\x00\x05\ufeff", "\r\n", "\n\n", "    ", "zolw", "żółć", "😀", "1"]
MARKUP = [
    *("```", "~~~", "---\n", "a: b", "](a)", "[a]: b", "<a ", 'b="', "<!--", "-->", "<pre>", "</pre>", "<code>"),
    *("</code>", "<?php", "&oacute;", "\\begin{verbatim}", "\\end{verbatim}", "\\emph{", "\\ref{", "\\[", "\\]"),
    *("00:01.000 --> 00:02.000", "Dialogue: 0,,,,,,,,,", "{1}{2}", "http://"),
    *("{{", "}}", "{% ", " %}", "{% comment %}", "{% endcomment %}", "{{< a", "\n!!! note\n", "\n:::", "{note}", "\\("),
    *(
        "{lang=en}",
        "\nimport a from 'b'",
        "Title: a\n",
        "<p lang=en>",
        '<b translate="no">',
        "</b>",
        "</p>",
        "<option>",
    ),
    *("\\selectlanguage{english}", "\\textpolish{", "\\begin{a}", "\\end{a}", "\\item", "\\-", "&nbsp;", "<lang en>"),
    *(
        "\n.. note::",
        "\n.. a::",
        "::\n\n  ",
        "\n====\n",
        "\n=== ===\n",
        "\n+--+\n",
        "\n|a |\n",
        ":ref:`",
        "`_",
        "\n:a: ",
    ),
    *("\n----\n", "\n|===\n", "a|", "\n[source]\n", '\n[cols="a,m"]\n', "<<", ">>", "\n+\n", "\n= ", "link:a[", "//"),
    *("spellcorr:off", "spellcorr:on", "spellcorr:ignore"),
]
soup = st.lists(st.sampled_from(SIGNS + MARKUP), max_size=40).map("".join)
sentences = st.lists(st.sampled_from([*",;\"'\t\n żó😀", " zolw "]), max_size=8).map("".join)


def document(format, texts):
    if format == "jsonl":
        return "".join(json.dumps({"a": text}, ensure_ascii=len(text) % 2) + "\n" for text in texts)
    if format == "po":
        return catalogue(*texts)
    if format == "ipynb":
        return notebook(*texts, ensure_ascii=len(texts) % 2)
    return {"csv": "id,a\n", "tsv": "a\tid\n"}.get(format, "") + "".join(texts)


def read(chunks, format):
    options = {"csv": {"column": "a"}, "tsv": {"column": "a"}, "jsonl": {"field": "a"}}.get(format, {})
    try:
        read = list(passages(chunks, format, **options))
    except SpellcorrError as error:
        return str(error)
    assert all(len(passage.source) == len(passage.prose) for passage in read)
    languages = [
        [(span.code, span.default) for span in passage.languages if span.start <= index < span.end]
        for passage in read
        for index, character in enumerate(passage.prose)
        if character.isalpha()
    ]
    return "".join(passage.source for passage in read), "".join(passage.prose for passage in read), languages


@pytest.mark.parametrize("format", FORMATS)
@given(texts=st.lists(soup, max_size=3), size=st.integers(1, 9))
def test_prose_lines_up_with_the_source_however_it_arrives(format, texts, size):
    text = document(format, texts)
    whole = read([text], format)
    assert read([text[start : start + size] for start in range(0, len(text), size)], format) == whole
    if isinstance(whole, tuple):
        source, prose, _ = whole
        assert source == text
        for index, (written, seen) in enumerate(zip(source, prose, strict=True)):
            if written in "\r\n" or seen in "\r\n" or seen.isalpha() and not prose.startswith(FILL, index + 1):
                assert seen == written


@pytest.mark.parametrize("separator", ",;\t")
@given(rows=st.lists(st.tuples(sentences, sentences, sentences)), quoting=st.sampled_from([0, csv.QUOTE_ALL]))
def test_one_column_changes_as_the_csv_module_sees_it(separator, rows, quoting):
    def table(rows):
        file = io.StringIO()
        csv.writer(file, delimiter=separator, quoting=quoting).writerows([("zolw", "a", "b"), *rows])
        return file.getvalue()

    expected = [(first, second.replace("zolw", "żółw"), third) for first, second, third in rows]
    assert corrected(table(rows), "csv", "żółw", column="a") == table(expected)
    assert corrected(table(rows)[:-2], "csv", "żółw", column="a") == table(expected)[:-2]  # no final line break


@given(
    text=sentences,
    other=st.recursive(sentences, lambda inner: st.dictionaries(st.just("a"), inner)),
    ascii=st.booleans(),
)
def test_one_field_changes_as_the_json_module_sees_it(text, other, ascii):
    line = json.dumps({"zolw": other, "a": text, "b": other}, ensure_ascii=ascii)
    expected = {"zolw": other, "a": text.replace("zolw", 'ż"\\'), "b": other}
    assert json.loads(corrected(line, "jsonl", 'ż"\\', field="a")) == expected


@given(cells=st.lists(soup, max_size=3), ascii=st.booleans(), indent=st.sampled_from([None, 1]))
def test_only_words_of_markdown_cells_change_as_the_json_module_sees_it(cells, ascii, indent):
    text = notebook(*cells, ensure_ascii=ascii, indent=indent)
    old, new = json.loads(text), json.loads(corrected(text, "ipynb", "ŻÓŁW"))
    for cell in new["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = [line.replace("ŻÓŁW", "zolw") for line in cell["source"]]
    assert new == old


@pytest.mark.parametrize("format", ["text", "markdown", "html", "latex", "srt", "rst", "asciidoc"])
@pytest.mark.parametrize("stray", ["<", "x<y", "$", "5$", "*", "*a", "_", "_a", "`", "[", "{", '"', "&"])
def test_a_stray_sign_hides_nothing(format, stray):
    text = f"raz {stray} zolw i zolw\nzolw\n\nzolw\n"
    assert corrected(text, format, "żółw") == text.replace("zolw", "żółw")
