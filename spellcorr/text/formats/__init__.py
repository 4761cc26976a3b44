"""The file formats. Each is a `Reader` in a small module, imported when first needed."""

import os

_EXTENSIONS = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd",
    "html": ".html .htm .xhtml",
    "latex": ".tex .ltx .latex",
    "srt": ".srt",
    "vtt": ".vtt",
    "ass": ".ass .ssa",
    "csv": ".csv",
    "tsv": ".tsv",
    "jsonl": ".jsonl .ndjson",
}
FORMATS = tuple(_EXTENSIONS)


def format_of(path: str) -> str | None:
    """The format that a file's extension names, or None if it is no type of document."""
    extension = os.path.splitext(path)[1].lower()
    return next((name for name, extensions in _EXTENSIONS.items() if extension in extensions.split()), None)
