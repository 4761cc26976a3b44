"""`correct`, `correct_many` and `correct_file`, and their use from pandas, Dask and a forking program."""

import os
import re
import shutil
import signal
import sys
from pathlib import Path

import pytest
from office import docx, run
from samples import TEXT
from unidecode import unidecode

import spellcorr
from spellcorr import SpellcorrError, correct, correct_file, correct_many
from spellcorr.project.correctors import corrector_for

WRONG, RIGHT = "Ten zolw pszyszedł.", "Ten żółw przyszedł."
PAGES = [Path(__file__).parent.parent / name for name in ("README.md", "docs/usage.md", "docs/formats.md")]
DOCUMENTS = {
    "a.md": f"# Ten zolw\r\n\r\n{TEXT}\r\n```\r\nta ksiazka\r\n```\r\n[tam](#ten-zolw)",
    "b.html": f'<meta charset="iso-8859-2"><pre>\nksiazka\n</pre>\n<p>{WRONG}</p>\n'.encode("iso-8859-2"),
    "c.txt": f"{WRONG}\r\n".encode("utf-16"),
    "d.docx": docx(f"<w:p>{run(WRONG)}</w:p>"),
    "clean.txt": RIGHT,
}


def test_the_calls_take_the_corrector_s_keywords(make):
    make({"words.txt": "zolw -> kot"})
    assert correct(WRONG, only=["diacritics"]) == "Ten żółw pszyszedł."
    assert correct(WRONG, min_confidence=1, dictionary=Path("words.txt")) == "Ten kot pszyszedł."
    assert correct_many([WRONG], dictionary=spellcorr.PersonalDictionary(["zolw"])) == ["Ten zolw przyszedł."]
    assert correct("We recieve mail.", "en", provider="BigFile", bigrams=False) == "We receive mail."
    assert correct_many([WRONG], fast=True) == [RIGHT]
    with pytest.raises(TypeError):
        correct(WRONG, nonsense=1)


def test_a_corrector_is_kept_until_its_dictionary_changes(make):
    make({"words.txt": "zolw -> kot"})
    first = corrector_for(only=["dictionary"], dictionary=["words.txt"])
    assert corrector_for(only=iter(["dictionary"]), dictionary=("words.txt",), method=None) is first
    make({"words.txt": "zolw -> pies"})
    assert correct("zolw", only=["dictionary"], dictionary=["words.txt"]) == "pies"


def test_correct_many():
    assert spellcorr.correct_many(iter(["Ten zolw", None, ""])) == ["Ten żółw", None, ""]
    with pytest.raises(TypeError):
        spellcorr.correct_many("Ten zolw")


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_correct_many_serves_a_pandas_column(dtype):
    pandas = pytest.importorskip("pandas")
    table = pandas.DataFrame({"opinia": ["Ten zolw", None, "pszyszedł"]}, index=[7, 3, 7], dtype=dtype)
    table["opinia"] = spellcorr.correct_many(table["opinia"])
    assert table["opinia"].fillna("-").tolist() == ["Ten żółw", "-", "przyszedł"]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_dask_recipe_gives_the_command_s_bytes(cli, make, folder, corrector):
    distributed = pytest.importorskip("distributed")
    usage = (Path(__file__).parent.parent / "docs/usage.md").read_text("utf-8")
    recipe = re.search(r"```python\n([^`]*import dask.*?)```", usage, re.DOTALL)[1]
    make({f"listy/{name}": content for name, content in DOCUMENTS.items()})
    make({f"listy/{page.name}": unidecode(page.read_text("utf-8")).replace(" the ", " teh ") for page in PAGES})
    make({"spellcorr.toml": 'language = "pl,en"'})
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "local_directory": str(folder)}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        exec(recipe, {"address": cluster.scheduler_address})
        with distributed.Client(cluster) as client:
            assert list(client.run(corrector.correction, "pszyszedł").values()) == ["przyszedł"] * 2
    old = contents("listy")
    assert [cli("--in-place", f"listy/{name}").status for name in old] == [0] * len(old)
    assert contents("poprawione") == contents("listy")
    assert [name for name, content in contents("listy").items() if content == old[name]] == ["clean.txt"]


def test_a_file_among_others_keeps_the_headings_that_they_link_to(cli, make, folder):
    make({"docs/a.md": f"# Ten zolw\n\n{WRONG}\n", "docs/b.md": f"[Tam](a.md#ten-zolw). {WRONG}"})
    assert (correct_file("docs/a.md", "alone.md"), correct_file("docs/a.md", "a.md", among="docs")) == (3, 2)
    assert WRONG in (folder / "docs/b.md").read_text()
    cli("--in-place", "docs")
    assert (folder / "a.md").read_bytes() == (folder / "docs/a.md").read_bytes()
    with pytest.raises(SpellcorrError, match="missing"):
        correct_file("docs/a.md", "a.md", among=["missing"])


def test_a_file_s_keywords_may_be_iterators(make, folder):
    make({"words.dic": "zolw -> kot", "docs/a.txt": WRONG, "other/spellcorr.toml": "fast = true", "other/b.txt": WRONG})
    correct_file("docs/a.txt", "a.txt", among="other", dictionary=Path().glob("*.dic"), only=iter(["dictionary"]))
    assert (folder / "a.txt").read_text() == "Ten kot pszyszedł."


def test_a_file_is_corrected_with_its_settings(make, folder):
    make({"a/spellcorr.toml": 'only = "diacritics"\nencoding = "cp1250"', "a/a.txt": WRONG.encode("cp1250")})
    os.chmod("a/a.txt", 0o600)
    handlers = signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT)
    assert correct_file("a/a.txt", "b.txt") == 1
    assert ((folder / "b.txt").read_text("cp1250"), os.stat("b.txt").st_mode & 0o777) == ("Ten żółw pszyszedł.", 0o600)
    assert correct_file(Path("a/a.txt"), "a/a.txt", isolated=True, encoding="Windows-1250") == 2
    assert (folder / "a/a.txt").read_text("cp1250") == RIGHT
    assert handlers == (signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT))


@pytest.mark.parametrize(
    ("source", "target", "keywords", "words"),
    [
        ("a.py", "old.txt", {}, "a.py: .*--format text"),
        ("missing.txt", "old.txt", {}, "missing.txt: no such file"),
        ("bad.txt", "old.txt", {}, "line 20001"),
        ("a.txt", "old.txt", {"track_changes": True}, "tracked"),
        ("a.txt", "old.txt", {"encoding": "polish"}, "polish"),
        ("a.txt", "old.txt", {"format": "pdf"}, "pdf"),
        ("a.txt", ".", {}, "regular file"),
        ("a.txt", "old.txt/a.txt", {}, "cannot write"),
    ],
)
def test_a_failure_raises_and_leaves_the_target(make, folder, capfd, source, target, keywords, words):
    make({"a.py": WRONG, "a.txt": WRONG, "bad.txt": b"Tak.\n" * 20_000 + b"\xff", "old.txt": "old"})
    with pytest.raises(SpellcorrError, match=words):
        correct_file(source, target, **keywords)
    assert ((folder / "old.txt").read_text(), len(os.listdir()), capfd.readouterr()) == ("old", 4, ("", ""))


@pytest.mark.skipif(not hasattr(os, "fork") or not shutil.which("timeout"), reason="needs fork and timeout")
def test_a_fork_while_another_thread_corrects(cli):
    script = f"""
import os, threading, time, spellcorr
from spellcorr import correct
def busy():
    while True:
        correct({TEXT!r} * 50)
threading.Thread(target=busy, daemon=True).start()
for _ in range(5):
    time.sleep(0.02)
    if not os.fork():
        print(correct({WRONG!r}), flush=True)
        os._exit(0)
    os.wait()
os._exit(0)
"""
    assert cli("60", sys.executable, "-c", script, program="timeout").out == f"{RIGHT}\n" * 5
