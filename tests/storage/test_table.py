"""The container of every model file."""

import struct
from array import array

import pytest

from spellcorr.errors import ModelError
from spellcorr.storage.table import BLOCK, REACH, TableFile, write_tables

CELLS = array("I", range(3 * BLOCK))


@pytest.fixture
def path(tmp_path):
    write_tables(str(tmp_path / "f.bin"), {"ż": [1]}, {"long": CELLS.tobytes(), "odd": b"abcde", "empty": b""})
    return tmp_path / "f.bin"


@pytest.mark.parametrize("whole", [False, True])
def test_what_was_written_comes_back(path, whole):
    file = TableFile(str(path), whole)
    assert file.meta == {"ż": [1]} and "odd" in file and "other" not in file
    assert [file.table(name).size for name in ("long", "odd", "empty")] == [3 * BLOCK, 2, 0]
    assert list(file.table("long").whole("I")) == [*CELLS, *[0] * REACH]
    assert bytes(file.table("odd").whole("B")[:8]) == b"abcde\0\0\0"


@pytest.mark.parametrize("cell", [1, BLOCK - 1, BLOCK + REACH, 3 * BLOCK - 1])
def test_damage_is_refused_when_its_table_is_read_and_not_before(path, cell):
    path.write_bytes(path.read_bytes().replace(CELLS[cell - 1 : cell + 1].tobytes(), b"\xff" * 8))
    file = TableFile(str(path))
    assert bytes(file.table("odd").whole("B")[:5]) == b"abcde"
    with pytest.raises(ModelError, match="f.bin: .*damaged"):
        file.table("long").whole("I")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data[:-1], "damaged"),
        (lambda data: data + b"\0", "damaged"),
        (lambda data: data.replace(b"[1]", b"[2]"), "damaged"),
        (lambda data: b"X" + data[1:], "damaged"),
        (lambda data: data[:8] + struct.pack("<I", 99) + data[12:], "format 99.*upgrade"),
    ],
)
def test_a_wrong_header_or_size_is_refused_at_once(path, change, message):
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(ModelError, match=message):
        TableFile(str(path))


def test_a_missing_table_is_refused(path):
    with pytest.raises(ModelError):
        TableFile(str(path)).table("other")
