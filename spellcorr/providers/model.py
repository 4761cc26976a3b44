"""An opened model: all that a method needs of the two providers, as one typed object."""

import os
from typing import Any

from spellcorr.errors import ModelError
from spellcorr.providers import format1
from spellcorr.storage.hashed_store import HashedStore
from spellcorr.storage.store import Store
from spellcorr.storage.table import Kind, Table, TableFile


class Model:
    """`language` has the settings and the error model. `context` is None when correcting without bigrams."""

    def __init__(self, folder: str, store: Store | HashedStore, language: TableFile, context: TableFile | None) -> None:
        self.folder, self.language, self.context = folder, language, context
        self.kind: Kind = language.kind
        self.settings: dict[str, Any] = language.meta
        self._store = store
        if context is not None and context.kind != self.kind:
            raise ModelError(f"{context.path}: the bigrams are of {context.kind}, but the words are of {self.kind}")

    @property
    def store(self) -> Store:
        if not isinstance(self._store, Store):
            raise ModelError(f"{self.folder}: this needs a model of words, not of characters")
        return self._store

    @property
    def hashed_store(self) -> HashedStore:
        if not isinstance(self._store, HashedStore):
            raise ModelError(f"{self.folder}: this needs a model of characters, not of words")
        return self._store

    @property
    def weights(self) -> dict[str, Any]:
        return (format1.WEIGHTS if self.kind == "words" else format1.CHARACTER_WEIGHTS) | dict(self.settings["weights"])

    @property
    def spacing(self) -> dict[str, Any]:
        return format1.SPACING | dict(self.settings["spacing"])

    @property
    def features(self) -> list[str]:
        """The names of the classifiers' coefficients."""
        return list(self.settings.get("features", format1.FEATURES))

    def fits(self, file: TableFile) -> bool:
        """Whether the file was built with these very words. An imported list only borrows its `language.bin`."""
        return "grammar" in file.meta and file.meta["grammar"] == self._store.meta.get("grammar")

    @property
    def runs(self) -> Table | None:
        return self.language.table("runs") if self.fits(self.language) else None

    def require_words(self, action: str) -> None:
        """Refuse a model of characters, such as the Chinese one."""
        if self.kind != "words":
            folder = os.path.dirname(self.language.path)
            raise ModelError(f"{folder}: {action} needs a model of words, not of characters")
