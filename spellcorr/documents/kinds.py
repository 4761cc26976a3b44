"""What a file's name says that it is: a text format, an office format, a document that we cannot read, or neither."""

import os

from spellcorr.documents.formats import FORMATS, format_of

_OFFICE = {".docx": "docx", ".docm": "docx", ".dotx": "docx", ".dotm": "docx", ".odt": "odt", ".ott": "odt"}
OFFICE_FORMATS = ("docx", "odt")
ALL_FORMATS = (*FORMATS, *OFFICE_FORMATS)
# The formats in which a heading's text makes its anchor.
ANCHORED = ("markdown", "mdx", "ipynb", "rst", "asciidoc", "odt")
# Each with what people call it.
UNREADABLE = {".pdf": "PDF", ".rtf": "RTF", ".epub": "EPUB"} | {
    extension: extension for extension in (".doc", ".pages", ".odp", ".ods", ".ppt", ".pptx", ".xls", ".xlsx")
}


def extension_of(path: str) -> str:
    """In lower case. The whole of a name like `.env` counts as one."""
    _, dot, extension = os.path.basename(path).rpartition(".")
    return dot and dot + extension.lower()


def kind_of(path: str) -> str | None:
    """The format that the extension names, if any."""
    return _OFFICE.get(extension_of(path)) or format_of(path)
