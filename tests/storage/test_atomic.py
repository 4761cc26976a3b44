"""A file or a folder is wholly old or wholly new, and no draft is left."""

import pytest
from corpora import files_of

from spellcorr.storage.atomic import append_lines, replacing, replacing_parts, writing


def interrupt():
    raise KeyboardInterrupt


def test_a_file_changes_only_when_the_block_ends(make, folder):
    make({"a": "old"})
    with writing(folder / "a") as file:
        file.write(b"new")
        file.flush()
        assert (folder / "a").read_bytes() == b"old"
    assert files_of(folder) == {"a": b"new"}


def test_an_interruption_or_the_last_check_keeps_the_old_file(make, folder):
    make({"a": "old"})
    with pytest.raises(KeyboardInterrupt), writing(folder / "a") as file:
        file.write(b"new")
        interrupt()
    with pytest.raises(KeyboardInterrupt), writing(folder / "a", last_check=interrupt) as file:
        file.write(b"new")
    assert files_of(folder) == {"a": b"old"} and len(list(folder.iterdir())) == 1


def test_a_folder_appears_whole(folder):
    with replacing(folder / "d") as draft:
        draft.mkdir()
        (draft / "a").write_bytes(b"new")
        assert not (folder / "d").exists() and not draft.parent.stat().st_mode & 0o077
    assert files_of(folder) == {"d/a": b"new"}


def test_parts_are_replaced_together_and_other_files_stay(make, folder):
    make({"m/a": "old", "m/b/1": "old", "m/mine": "mine"})
    with replacing_parts(folder / "m", ["a", "b"]) as draft:
        (draft / "a").write_bytes(b"new")
    assert files_of(folder) == {"m/a": b"new", "m/mine": b"mine"}


def test_a_folder_made_for_parts_that_failed_is_removed(folder):
    with pytest.raises(KeyboardInterrupt), replacing_parts(folder / "m", ["a"]) as draft:
        (draft / "a").write_bytes(b"new")
        interrupt()
    assert not any(folder.iterdir())


@pytest.mark.parametrize(
    ("old", "lines", "new"),
    [("", b"b\n", b"b\n"), ("a", b"b\n", b"a\nb\n"), ("a\r", b"b\n", b"a\rb\n"), ("a", b"", b"a")],
)
def test_appended_lines_start_a_line(make, folder, old, lines, new):
    make({"f": old})
    append_lines(folder / "f", lines)
    assert (folder / "f").read_bytes() == new
