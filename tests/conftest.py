"""Runs the real commands in an empty folder, away from the settings of whoever runs the tests."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from corpora import inflecting, inflecting_tags
from hypothesis import HealthCheck, settings

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector, correct_file

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=1500)
settings.load_profile("quick")

# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--install", action="store_true", help="also run the tests that install the package")


def pytest_runtest_setup(item):
    if item.get_closest_marker("install") and not item.config.getoption("--install"):
        pytest.skip("slow, and needs a package index: run bin/test --install")


@pytest.fixture(autouse=True, scope="session")
def _own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        patch.setenv("SPELLCORR_WEIGHTS", str(tmp_path_factory.mktemp("weights")))
        patch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        for name in ("NO_COLOR", "PYTHONUNBUFFERED"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, with an empty config folder beside it."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "work"


@pytest.fixture
def make(folder):
    """make({"a/b.txt": text or bytes}) writes files, byte for byte."""

    def make(files):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return make


class Result:
    def __init__(self, done):
        self.status, self.bytes, self.err = done.returncode, done.stdout, done.stderr.decode()
        self.out = done.stdout.decode(errors="replace")

    def refused(self, *words):
        """Did it end with exit 2 and one line on stderr that has these words?"""
        assert (self.status, self.err.count("\n")) == (2, 1), self.err
        assert all(word in self.err for word in words), self.err
        return True


@pytest.fixture
def cli(folder):
    """cli("--check", "a.txt", input="...", env={...}) runs the command in `folder`."""

    def cli(*args, input=b"", env=None, program="spellcorr", **options):
        data = input.encode() if isinstance(input, str) else input
        env = {**os.environ, **(env or {})}
        return Result(
            subprocess.run([program, *args], input=data, capture_output=True, env=env, timeout=300, **options)
        )

    return cli


@pytest.fixture(scope="session")
def corrector():
    return SpellCorrector(KnownWordsProviderUsingRAM(), BigramsProvider())


@pytest.fixture(scope="session")
def model():
    return KnownWordsProviderUsingRAM().model(BigramsProvider().file)


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of a model with every part, a network too, of the made-up language of `corpora.inflecting`."""
    pytest.importorskip("torch")
    folder, text, tags = tmp_path_factory.mktemp("tiny"), inflecting(2000), inflecting_tags()
    words = {*text.replace(".", "").split(), *(row.split()[0] for row in tags.splitlines())}
    network = "[network]\nwidths = [16, 16, 32, 16]\nbatch = 1024\nepochs = 5\nrate = 0.02\nrows = 2000\n"
    for name, content in {"text": text, "tags": tags, "words": "\n".join(sorted(words)), "settings": network}.items():
        (folder / name).write_text(content, "utf-8")
    options = "--tags", "tags", "--words", "words", "--settings", "settings", "--network"
    env = os.environ | {"OMP_NUM_THREADS": "1"}
    subprocess.run(["spellcorr-model", "build", "text", *options, "-o", "model"], cwd=folder, env=env, check=True)
    return folder / "model"


@pytest.fixture
def tool(cli):
    """tool("build", ...) runs spellcorr-model."""
    return lambda *args, **options: cli(*args, program="spellcorr-model", **options)


@pytest.fixture
def corrected(make, folder):
    """corrected("a.docx", content, track_changes=True) gives the bytes that the library makes of that file."""

    def corrected(name, content, **keywords):
        make({name: content})
        correct_file(name, f"new/{name}", **keywords)
        return (folder / "new" / name).read_bytes()

    return corrected
