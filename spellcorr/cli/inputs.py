"""From the arguments to the list of sources, each with its format."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from spellcorr.cli.terminal import complain
from spellcorr.documents.formats import FORMATS, format_of
from spellcorr.documents.source import STDIN, Source
from spellcorr.project.settings import Settings

TABLES = ("csv", "tsv")
RECORDS = ("jsonl",)


class Reading(NamedTuple):
    """The options that say how to read an input."""

    encoding: str
    format: str | None
    column: str | None
    field: str | None

    def source(self, path: str, data: bytes | None = None) -> Source:
        layout = {"format": self.format or format_of(path) or "text", "column": self.column, "field": self.field}
        return Source(path, self.encoding, layout, data)

    def _formats(self) -> Sequence[str]:
        """What a folder is searched for. Data files hold logins and codes too, so they need a column or field named."""
        if self.column is not None:
            return TABLES
        return RECORDS if self.field is not None else [name for name in FORMATS if name not in TABLES + RECORDS]

    def sources(self, paths: Sequence[str], settings: Settings, fail: Callable[[str, object], None]) -> list[Source]:
        """A source for each file, once, however many ways it is named."""
        files: dict[str, str] = {}
        for path in paths:
            for file in self._files(path, settings, fail):
                files.setdefault(os.path.realpath(file), file)
        return [self.source(file) for file in files.values()]

    def _files(self, path: str, settings: Settings, fail: Callable[[str, object], None]) -> Iterator[str]:
        if path == STDIN or not os.path.isdir(path):
            yield path
        else:
            from spellcorr.project.folders import documents

            found = list(documents(path, self._formats(), settings, lambda error: fail(error.filename, error.strerror)))
            if not found:  # silence would pass for a clean result
                complain(f"{path}: no documents here ({', '.join(self._formats())}), so nothing was read")
            yield from found
