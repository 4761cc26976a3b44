"""The file formats. Each is a `Reader` in a small module, imported when first needed."""

import os
from functools import cache
from importlib import import_module

from spellcorr.documents.formats.reader import Reader
from spellcorr.errors import SpellcorrError

# The name, the module and class that read it, and the extensions.
_FORMATS = {
    "text": ("plain.Plain", ".txt .text"),
    "markdown": ("markdown.Markdown", ".md .markdown .mdown .mkd"),
    "html": ("html.Html", ".html .htm .xhtml"),
    "latex": ("latex.Latex", ".tex .ltx .latex"),
    "srt": ("subtitles.Srt", ".srt"),
    "vtt": ("subtitles.Vtt", ".vtt"),
    "ass": ("subtitles.Ass", ".ass .ssa"),
    "csv": ("table.Delimited", ".csv"),
    "tsv": ("table.Delimited", ".tsv"),
    "jsonl": ("jsonl.JsonLines", ".jsonl .ndjson"),
}
FORMATS = tuple(_FORMATS)


def format_of(path: str) -> str | None:
    """The format that a file's extension names, or None if it is no type of document."""
    extension = os.path.splitext(path)[1].lower()
    return next((name for name, (_, extensions) in _FORMATS.items() if extension in extensions.split()), None)


def reader_for(format: str, column: str | None, field: str | None) -> Reader:
    """A reader for one document. Given a column or a field, plain text is taken for a table or JSON Lines."""
    if format == "text":
        format = "csv" if column is not None else "jsonl" if field is not None else format
    if column is not None and format not in ("csv", "tsv"):
        raise SpellcorrError(f"--column is for csv and tsv, not for {format}")
    if field is not None and format != "jsonl":
        raise SpellcorrError(f"--field is for jsonl, not for {format}")
    return _reader_class(format)(field if column is None else column)


@cache
def _reader_class(format: str) -> type[Reader]:
    if format not in _FORMATS:
        raise SpellcorrError(f"there is no format {format!r}: choose one of {', '.join(FORMATS)}")
    module, name = _FORMATS[format][0].split(".")
    reader: type[Reader] = getattr(import_module(f"{__name__}.{module}"), name)
    return reader
