"""What a run keeps from its first pass for the second."""

import pytest
from office import docx, run

from spellcorr.documents.source import Handling
from spellcorr.project.project import Project
from spellcorr.project.run import Run

FILES = {"a.md": "# Ten zolw\n", "b.docx": docx(f"<w:p>{run('Ten zolw')}</w:p>")}


def run_over(names):
    project = Project(Handling(), {}, isolated=True)
    return Run(project, [project.source(name) for name in names])


def replacements(run):
    return [each.replacement for source in run.sources for _, found in run.check(source) for each in found]


@pytest.mark.parametrize(("room", "readings"), [(1_000_000, 0), (100, 1), (0, 2)])
def test_files_are_parsed_again_only_past_the_room_for_them(make, monkeypatch, room, readings):
    make(FILES)
    monkeypatch.setattr("spellcorr.project.run.MOST_HELD", room)
    checked, again = run_over(FILES), []
    for source in checked.sources:
        monkeypatch.setattr(source, "read", lambda read=source.read: again.append(read) or read())
    assert (replacements(checked), len(again)) == (["żółw"] * 2, readings)


def test_a_file_that_changes_between_the_passes_is_read_afresh(make):
    make(FILES)
    checked = run_over(FILES)
    make({"a.md": "# Ta ksiazka\n", "b.docx": docx(f"<w:p>{run('Ta nowa ksiazka')}</w:p>")})
    assert replacements(checked) == ["książka"] * 2
