"""Does for the open documents what `spellcorr --check WORKSPACE` would, were they saved. It runs in a thread."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from pygls.uris import to_fs_path

from spellcorr.documents.kinds import OFFICE_FORMATS, extension_of
from spellcorr.documents.source import Source
from spellcorr.errors import SpellcorrError
from spellcorr.lsp.findings import EditorSource, Findings
from spellcorr.project import settings
from spellcorr.project.correctors import stamp_of
from spellcorr.project.project import Project
from spellcorr.project.run import Run

# A workspace may be a whole home folder. One that is larger than this is surveyed in part.
MOST_FOLDERS, MOST_BYTES = 2000, 8_000_000

# For a file whose extension names no format, by what editors call its language.
_FORMATS = dict.fromkeys(("text", "plaintext", "mail", "gitcommit", "git-commit"), "text") | {
    **dict.fromkeys(("latex", "tex", "plaintex"), "latex"),
    **dict.fromkeys(("rst", "restructuredtext"), "rst"),
    **{name: name for name in ("markdown", "mdx", "asciidoc", "html", "po")},
}

type Projects = Callable[[str], Project]  # makes a new one, for a folder
type Outcome = Findings | Exception | None  # None for what is no document, or an excluded one


class Location(NamedTuple):
    """Of an open document."""

    path: str  # for one that is no file, made up
    folder: str  # its project's
    in_workspace: bool
    language_id: str

    @classmethod
    def locate(cls, uri: str, language_id: str, workspace: Sequence[str]) -> Location:
        if (path := to_fs_path(uri)) is None:
            folder = workspace[0] if workspace else os.getcwd()
            name = "untitled" + extension_of(uri.partition("?")[0])
            return cls(os.path.join(folder, name), folder, False, language_id)
        above = [folder for folder in workspace if settings.is_within(path, folder)]
        return cls(path, max(above, key=len, default=os.path.dirname(path)), bool(above), language_id)

    def source(self, project: Project, text: str) -> EditorSource | None:
        otherwise = _FORMATS.get(self.language_id) if self.language_id or extension_of(self.path) else "text"
        format = project.format_of(self.path) or otherwise
        if not format or format not in project.formats() or format in OFFICE_FORMATS or project.excludes(self.path):
            return None
        # Raises now, so that bad settings are blamed on the documents that have them.
        project.corrector(project.settings(self.path))
        return EditorSource(self.path, format, project.source(self.path).handling, text)


class Settler:
    def __init__(self, projects: Projects) -> None:
        self._projects = projects
        self._last: dict[object, tuple[object, dict[str, Outcome]]] = {}  # for each run, all its inputs and outcomes

    def settle(self, documents: dict[str, tuple[Location, str]], pause: Callable[[], None]) -> dict[str, Outcome]:
        """Each document comes with its text, by its URI. A run whose inputs are as they were is not made again."""
        runs: defaultdict[object, dict[str, tuple[Location, str]]] = defaultdict(dict)
        for uri, (location, text) in documents.items():
            runs[(location.folder,) if location.in_workspace else uri][uri] = location, text
        self._last = {key: self._last[key] for key in runs if key in self._last}
        for key, members in runs.items():
            self._settle(key, members, pause)
        return {uri: outcome for _, outcomes in self._last.values() for uri, outcome in outcomes.items()}

    def _settle(self, key: object, members: dict[str, tuple[Location, str]], pause: Callable[[], None]) -> None:
        first = next(iter(members.values()))[0]
        project = self._projects(first.folder)
        edited: dict[str, EditorSource] = {}
        outcomes: dict[str, Outcome] = dict.fromkeys(members)
        for uri, (location, text) in members.items():
            try:
                if source := location.source(project, text):
                    edited[uri] = source
            except Exception as error:
                outcomes[uri] = error
        if not edited:
            self._last[key] = None, outcomes
            return
        saved = _saved(project, first.folder) if first.in_workspace else ()
        sources = list({os.path.realpath(each.path): each for each in (*saved, *edited.values())}.values())
        sources += [each for each in edited.values() if each not in sources]  # one file, open under two names
        inputs = [_inputs(project, each) for each in sources], list(edited), repr(outcomes)
        if key in self._last and self._last[key][0] == inputs:
            return
        run = Run(project, sources, suggestions=True, pause=pause)
        for uri, source in edited.items():
            try:
                outcomes[uri] = Findings.of(run, source, pause)
            except Exception as error:
                outcomes[uri] = error
        self._last[key] = inputs, outcomes


def _saved(project: Project, folder: str) -> Iterator[Source]:
    """The folder's documents, up to any whose settings are bad."""
    with suppress(SpellcorrError, OSError):
        sources = project.documents([folder], most_folders=MOST_FOLDERS).sources
        for source, size in zip(sources, accumulate(each.size() or 0 for each in sources), strict=True):
            if size > MOST_BYTES:
                break
            project.corrector(project.settings(source.path))
            yield source


def _inputs(project: Project, source: Source) -> object:
    """All that its part in a run depends on. The corrector stands for the model, the dictionaries and the layer."""
    chosen = project.settings(source.path)
    content = source.text if isinstance(source, EditorSource) else stamp_of(source.path)
    return source.path, content, chosen is not settings.NONE and stamp_of(chosen.path), project.corrector(chosen)
