"""The file formats. Each is a `Reader` in a small module, imported when first needed."""

import os
from functools import cache
from importlib import import_module

from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.errors import SpellcorrError

# The name, the module and class that read it, and the extensions.
_FORMATS = {
    "text": ("plain.Plain", ".txt .text"),
    "markdown": ("markdown.Markdown", ".md .markdown .mdown .mkd .qmd .rmd"),
    "mdx": ("markdown.Mdx", ".mdx"),
    "ipynb": ("notebook.Notebook", ".ipynb"),
    "rst": ("rst.Rst", ".rst .rest .rst.txt"),
    "asciidoc": ("asciidoc.AsciiDoc", ".adoc .asciidoc"),
    "html": ("html.Html", ".html .htm .xhtml"),
    "latex": ("latex.Latex", ".tex .ltx .latex"),
    "po": ("gettext.Catalogue", ".po .pot"),
    "srt": ("subtitles.Srt", ".srt"),
    "vtt": ("subtitles.Vtt", ".vtt"),
    "ass": ("subtitles.Ass", ".ass .ssa"),
    "csv": ("table.Delimited", ".csv"),
    "tsv": ("table.Delimited", ".tsv"),
    "jsonl": ("jsonl.JsonLines", ".jsonl .ndjson"),
}
FORMATS = tuple(_FORMATS)
EXTENSIONS = {extension: name for name, (_, extensions) in _FORMATS.items() for extension in extensions.split()}


def format_of(path: str) -> str | None:
    """The format that a file's extension names, or None if it is no type of document."""
    stem, extension = os.path.splitext(path.lower())
    return EXTENSIONS.get(os.path.splitext(stem)[1] + extension) or EXTENSIONS.get(extension)


def reader_for(format: str, column: str | None, field: str | None, syntax: Syntax = BUILT_IN) -> Reader:
    """A reader for one document. Given a column or a field, plain text is taken for a table or JSON Lines."""
    if format == "text":
        format = "csv" if column is not None else "jsonl" if field is not None else format
    if column is not None and format not in ("csv", "tsv"):
        raise SpellcorrError(f"--column is for csv and tsv, not for {format}")
    if field is not None and format != "jsonl":
        raise SpellcorrError(f"--field is for jsonl, not for {format}")
    return _reader_class(format)(field if column is None else column, syntax)


@cache
def _reader_class(format: str) -> type[Reader]:
    if format not in _FORMATS:
        raise SpellcorrError(f"there is no format {format!r}: choose one of {', '.join(FORMATS)}")
    module, name = _FORMATS[format][0].split(".")
    reader: type[Reader] = getattr(import_module(f"{__name__}.{module}"), name)
    return reader
