"""A model while it is being built. Whatever happens meanwhile, the old one stays whole until the new one is."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from spellcorr.errors import SpellcorrError
from spellcorr.storage.atomic import replacing_parts
from spellcorr.storage.table import TableFile, write_tables

PARTS = ("words", "words.bin", "bigrams.bin", "network.bin", "language.bin")


class Part:
    """A model file that is filled in by several stages."""

    def __init__(self, path: Path) -> None:
        self.path = str(path)
        self.meta: dict[str, Any] = {}
        self.tables: dict[str, bytes] = {}

    def add(self, meta: dict[str, Any], tables: dict[str, bytes] | None = None) -> TableFile:
        self.meta |= meta
        self.tables |= tables or {}
        Path(self.path).unlink(missing_ok=True)  # whoever has the old file mapped keeps it
        write_tables(self.path, self.meta, self.tables)
        return TableFile(self.path)


def drafted(folder: Path) -> AbstractContextManager[Path]:
    """An empty folder to write a model in. Its files take the place of the model in `folder` if the block ends well."""
    words = folder / "words"
    if words.exists() and not (words / "index.bin").exists():
        raise SpellcorrError(f"{words}: is in the way of the model's own files; choose another folder")
    return replacing_parts(folder, PARTS)
