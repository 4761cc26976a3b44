"""What release 0.1.0 wrote still opens, and gives what it gave then. `make_format1.py` shows what is stored."""

import json
import tarfile
from pathlib import Path

import pytest
from released.setups import SETUPS, WEIGHTS, results


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format1")
    with tarfile.open(Path(__file__).with_name("format1.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("name", SETUPS)
def test_the_same_corrections(stored, name):
    if name in WEIGHTS:
        pytest.importorskip("gensim" if name == "vector" else "torch")
    expected = json.loads((stored / "results.json").read_text("utf-8"))[name]
    tolerance = 1e-3 if name in WEIGHTS else 1e-6  # PyTorch's sums depend on the processor
    if SETUPS[name].model == "characters" and not SETUPS[name].method:
        tolerance = 1e-2  # its classifiers are converted to integers
    assert sum(map(len, expected.values())) > 15
    assert results(stored, name, expected) == {
        text: [[*fields, pytest.approx(confidence, abs=tolerance)] for *fields, confidence in corrections]
        for text, corrections in expected.items()
    }


def test_the_command_lists_a_stored_layer_and_model(stored, tool, folder):
    model = stored / "words"
    tool("learn", "/dev/stdin", "--model", model, input="kto\tkot\n")
    [layer] = folder.parent.glob("config/spellcorr/layers/*.json")
    layer.write_bytes((stored / "words.json").read_bytes())
    listing = tool("learn", "--list", "--model", model).out
    assert all(line in listing for line in ["Zorblata\n", "ksżk -> książkę", "f -> w", "[mapę] -> lampę"])
    assert "format version      1" in tool("info", model).out and "MB" in tool("info", stored / "characters").out
