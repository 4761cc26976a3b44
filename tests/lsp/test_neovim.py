"""A session in headless Neovim, set up by the lines of the docs."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
NEOVIM = os.environ.get("NEOVIM", "nvim")


def is_recent():
    version = subprocess.check_output([NEOVIM, "--version"], text=True) if shutil.which(NEOVIM) else "v0.0"
    return tuple(map(int, re.search(r"v(\d+)\.(\d+)", version).groups())) >= (0, 11)


@pytest.mark.skipif("NEOVIM" not in os.environ and not is_recent(), reason="needs Neovim 0.11; name one in $NEOVIM")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_a_session(cli, make, folder, encoding):
    setup = re.search(r"(?s)```lua\n(.*?)```", (HERE.parent.parent / "docs/editors.md").read_text("utf-8"))[1]
    text = "😀 Już on pszyszedł.\r\n\r\nWiem, że że ten `zrodlo` śpi, a tamten zolw nie.\r\n"
    make({"init.lua": setup, "spellcorr.toml": 'dict = "words.txt"', "a.md": text})
    env = dict.fromkeys(["XDG_STATE_HOME", "XDG_DATA_HOME"], str(folder.parent)) | {"ENCODING": encoding}
    result = cli(
        "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-l", HERE / "session.lua", program=NEOVIM, env=env
    )
    assert result.status == 0, result.err
    assert json.loads(result.out) == {
        "encoding": encoding,
        "opened": ["ERROR pszyszedł", "INFO że że", "ERROR zolw"],
        "fixed": "😀 Już on przyszedł.",
        "typed": ["ERROR ksiazka", "ERROR pszyszła", "INFO że że", "ERROR zolw"],
    }
    assert (folder / "words.txt").read_text() == "zolw\n"
    expected = text.replace("pszyszedł.", "przyszedł. 😀 Ta książka przyszła.")
    assert (folder / "a.md").read_bytes().decode() == expected
