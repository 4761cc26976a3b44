"""Replaces a model so that, whatever happens meanwhile, the old one stays whole until the new one is."""

from contextlib import AbstractContextManager
from pathlib import Path

from spellcorr.errors import SpellcorrError
from spellcorr.storage.atomic import replacing_parts

PARTS = ("words", "words.bin", "bigrams.bin", "network.bin", "language.bin")


def drafted(folder: Path) -> AbstractContextManager[Path]:
    """An empty folder to write a model in. Its files take the place of the model in `folder` if the block ends well."""
    words = folder / "words"
    if words.exists() and not (words / "index.bin").exists():
        raise SpellcorrError(f"{words}: is in the way of the model's own files; choose another folder")
    return replacing_parts(folder, PARTS)
