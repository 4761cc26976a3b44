"""Jupyter notebooks. In a case, the words that the corrector may change are those in `expected`."""

import json
import tracemalloc

import nbformat
import pytest
from reading import assert_reads, corrected, notebook

from spellcorr.documents.document import passages

CASES = [
    (["raz\n```py\nnie\n\nnie\n```\ndwa `nie\nnie`", "```\nnie", "trzy"], "raz dwa trzy"),
    (['żółw\n\n    nie\n\n"raz" 😀 $\\nie$ <a title="nie">dwa</a>\tale C:\\nowy'], "żółw raz dwa ale"),
    (["---\ntitle: nie\n---", "$$\nnie\n$$\nraz ![dwa](attachment:nie)", ""], "raz dwa"),
]


@pytest.mark.parametrize("layout", [{}, {"ensure_ascii": True}, {"indent": None}], ids=str)
@pytest.mark.parametrize(("cells", "expected"), CASES)
def test_only_prose_is_read(cells, expected, layout):
    assert_reads("ipynb", notebook(*cells, **layout), expected)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ({"source": "raz\n```\nnie\n```\nale", "cell_type": "markdown"}, "raz ale"),
        ({"cell_type": "markdown", "source": ["raz prze", "", "ciety ", "dwa"]}, "raz dwa"),
        ({"cell_type": "raw", "metadata": {"cell_type": "markdown", "source": "nie"}, "source": "nie"}, ""),
    ],
)
def test_cells_as_other_programs_write_them(cell, expected):
    assert_reads("ipynb", json.dumps({"metadata": {"cells": [cell]}, "cells": [cell], "nbformat": 4}), expected)


def test_nbformat_sees_only_markdown_change():
    def written(word):
        text = nbformat.v4.new_markdown_cell(f'# Ten {word}\n\n"{word}"\n```\nzolw\n```\n{word} `zolw`', id="zolw")
        output = nbformat.v4.new_output("display_data", {"text/markdown": "zolw"})
        code = nbformat.v4.new_code_cell("zolw  # zolw", outputs=[output], id="kod")
        return nbformat.writes(nbformat.v4.new_notebook(cells=[text, code, nbformat.v4.new_raw_cell("zolw", id="a")]))

    result = corrected(written("zolw"), "ipynb", 'żółw "morski"')
    nbformat.validate(nbformat.reads(result, 4))
    assert result == written('żółw "morski"')


def test_only_a_cell_is_held_at_a_time():
    cell = json.dumps({"cell_type": "code", "outputs": [{"data": {"image/png": "A" * 100_000}}]}) + ",\n"
    chunks = ['{"cells": [\n', *[cell] * 300, '{"cell_type": "markdown", "source": "raz"}]}']
    tracemalloc.start()
    found = sum("raz" in passage.prose for passage in passages(chunks, "ipynb"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == 1
    assert peak < 5_000_000
