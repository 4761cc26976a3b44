"""An install from the sdist works outside the checkout, with a C compiler and without."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).parent.parent
TEXT = "Slon i zaba pija wode. Napewno pszyjechaliśmy z moja siostra do Krakowa, bo morze padać.\n"


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--sdist", "--outdir", folder, ROOT], check=True)
    return next(folder.iterdir())


@pytest.mark.parametrize(("compiler", "build"), [({}, "(compiled)"), ({"CC": "false"}, "(pure Python")])
def test_install(cli, folder, sdist, compiler, build):
    subprocess.run([sys.executable, "-m", "venv", "env"], check=True)
    subprocess.run(["env/bin/pip", "install", "--no-cache-dir", sdist], check=True, env=os.environ | compiler)
    assert build in cli("-m", "spellcorr", "--version", program="env/bin/python").out
    expected = cli("--json", input=TEXT).out
    assert "Słoń" in expected
    for provider in ("RAM", "BigFile", "MultipleFiles"):
        assert cli("--json", "-t", provider, input=TEXT, program="env/bin/spellcorr").out == expected
    assert "eval" in cli("-h", program="env/bin/spellcorr-model").out
    installed = {
        path.relative_to(package)
        for package in folder.glob("env/lib/*/site-packages")
        for path in package.rglob("*.py")
    }
    assert {path.relative_to(ROOT) for path in ROOT.glob("spellcorr/**/*.py")} <= installed
