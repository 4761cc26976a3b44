"""Runs the examples in the docs, in order, in one folder.

In a `console` block `$ ` starts a command, and `...` in its output stands for anything on that line. `$ cat FILE` of a
file that is not there yet makes it, with the content shown.
"""

import doctest
import re
from pathlib import Path

import pytest

from spellcorr.cli.main import main

DOCS = Path(__file__).parent.parent / "docs"
PAGES = ["usage.md", "models.md", "methods.md", "chinese.md", "../README.md"]


@pytest.mark.parametrize("page", PAGES)
def test_shell_examples(cli, make, page):
    script = "".join(re.findall(r"(?ms)^```console\n(.*?)^```", (DOCS / page).read_text("utf-8")))
    examples = [example.split("\n", 1) for example in re.split(r"(?m)^\$ ", script)[1:]]
    assert examples
    for command, shown in examples:
        if (cat := re.fullmatch(r"cat (\S+)", command)) and not Path(cat[1]).exists():
            make({cat[1]: shown})
        output = cli("-c", f"exec 2>&1; {command}", program="bash").out
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), output), f"$ {command}\n{output}"


@pytest.mark.parametrize("page", PAGES)
def test_python_examples(folder, page):
    result = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_every_option_is_documented():
    usage = (DOCS / "usage.md").read_text("utf-8")
    names = [param.opts + param.secondary_opts for param in main.params if param.name != "paths"]
    assert [each for each in names if not any(re.search(rf"[ `]{name}\b", usage) for name in each)] == []
