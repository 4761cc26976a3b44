"""An opened model: all that a method needs of the two providers, as one typed object."""

import os
from typing import Any

from spellcorr.errors import ModelError
from spellcorr.providers import format1
from spellcorr.storage.store import Store
from spellcorr.storage.table import Kind, TableFile
lazy from spellcorr.storage.hashed_store import HashedStore


class Model:
    """`language` has the settings and the error model. `context` is None when correcting without bigrams."""

    def __init__(self, folder: str, store: Store | HashedStore, language: TableFile, context: TableFile | None) -> None:
        self.folder, self.language, self.context = folder, language, context
        self.kind: Kind = language.kind
        self.version, self.settings = language.version, format1.upgraded(language)
        self.weights: dict[str, Any] = self.settings["weights"]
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

    def fits(self, file: TableFile) -> bool:
        """Whether the file was built with these very words. An imported list only borrows its `language.bin`."""
        return "grammar" in file.meta and file.meta["grammar"] == self._store.meta.get("grammar")

    @property
    def lookahead(self) -> TableFile | None:
        """The file with the search's tables, if they are of these words."""
        return self.language if self.fits(self.language) else None

    @property
    def has_morphology(self) -> bool:
        return "suffixes" in self.language

    @property
    def network(self) -> TableFile | None:
        """The context network, which lies beside the n-grams and, for words, needs the classes that came with them."""
        if self.context is None or "network" not in self.settings["confidence"]:
            return None
        if self.kind == "words" and not self.fits(self.context):
            return None
        return TableFile(os.path.join(os.path.dirname(self.context.path), "network.bin"))

    @property
    def endings(self) -> TableFile | None:
        """The file with the smaller network that a model of format 1 has instead."""
        return self.context if self.context and self.fits(self.context) and "endings" in self.context else None

    def require_words(self, action: str) -> None:
        """Refuse a model of characters, such as the Chinese one."""
        if self.kind != "words":
            folder = os.path.dirname(self.language.path)
            raise ModelError(f"{folder}: {action} needs a model of words, not of characters")
