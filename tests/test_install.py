"""Each way to install works outside the checkout: a wheel, the sdist, a git URL, pre-commit and `bin/`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from samples import TEXT

pytestmark = pytest.mark.install

ROOT = Path(__file__).parent.parent
LEFT_OUT = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "__pycache__", "*.so", "*.egg-info")
QUICK = {"SPELLCORR_NO_COMPILE": "1"}


def run(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as the one commit of a new repository."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT, folder, dirs_exist_ok=True, ignore=lambda *at: {"build", "dist", *LEFT_OUT(*at)})
    for command in "init -q", "add -A", "-c user.name=test -c user.email=test@example.com commit -qm test":
        run("git", *command.split(), cwd=folder)
    return folder


def install(source, env):
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", source, env=os.environ | env)


def assert_it_works(cli, folder, build):
    assert build in cli("-m", "spellcorr", "--version", program="env/bin/python").out
    expected = cli("--json", input=TEXT).out
    assert "Słoń" in expected
    for provider in ("RAM", "BigFile", "MultipleFiles"):
        assert cli("--json", "-t", provider, input=TEXT, program="env/bin/spellcorr").out == expected
    assert "eval" in cli("-h", program="env/bin/spellcorr-model").out
    assert cli("--lsp", program="env/bin/spellcorr").refused("pip install 'spellcorr[lsp]'")
    (metadata,) = folder.glob("env/lib/*/site-packages/spellcorr-*.dist-info/METADATA")
    assert "License-Expression: MIT AND CC-BY-SA-4.0" in metadata.read_text("utf-8")
    (package,) = folder.glob("env/lib/*/site-packages/spellcorr")
    for source, installed in (ROOT / "spellcorr", package), (ROOT / "ngrams", package / "ngrams"):
        files = [path.relative_to(source) for path in source.rglob("*.*") if path.suffix not in (".pxd", ".so", ".pyc")]
        assert [file for file in files if not (installed / file).exists()] == []


def test_a_wheel_built_from_the_sdist(cli, folder, repository):
    run(sys.executable, "-m", "build", "--outdir", "dist", repository)
    install(*folder.glob("dist/*.whl"), {})
    assert_it_works(cli, folder, "(compiled)")


def test_a_git_url_without_a_c_compiler(cli, folder, repository):
    install(f"git+{repository.as_uri()}", {"CC": "false", "PIP_NO_CACHE_DIR": "1"})
    assert_it_works(cli, folder, "(pure Python")


def test_the_pre_commit_hooks(cli, make, folder, repository):
    pytest.importorskip("pre_commit")
    revision = cli("-C", repository, "rev-parse", "HEAD", program="git").out.strip()
    hooks = f"repos: [{{repo: {repository}, rev: {revision}, hooks: [{{id: spellcorr}}, {{id: spellcorr-fix}}]}}]"
    make({".pre-commit-config.yaml": hooks} | dict.fromkeys(["a.md", "a.py", "requirements.txt"], "pszyszedł\n"))
    make({"spellcorr.toml": 'exclude = ["old/"]', "old/a.md": "pszyszedł\n"})
    run("git", "init", "-q")
    run("git", "add", "-A")
    first = cli("run", program="pre-commit", env=QUICK)
    assert (first.status, "a.md:1:1: pszyszedł -> przyszedł" in first.out) == (1, True), first.out
    assert cli("diff", "--name-only", program="git").out == "a.md\n"
    run("git", "add", "-A")
    assert cli("run", program="pre-commit").status == 0


def test_several_first_runs_of_a_checkout_at_once(cli, repository):
    run("git", "clone", "-q", repository, "a checkout")
    script = "for _ in 1 2 3; do 'a checkout/bin/spellcorr' -w pszyszedł & done; wait"
    first, later = (cli("-c", script, program="sh", env=QUICK) for _ in range(2))
    assert first.out == later.out == "przyszedł\n" * 3
    assert (first.err.count("setting up"), later.err) == (1, "")
