"""The three word providers: three ways to hold one word store, with identical answers."""

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from math import exp
from typing import Any, Protocol

from spellcorr.providers.model import Model
from spellcorr.providers.models import StrPath, bundled, bundled_language, is_compiled, lookup_form, opening, portable
from spellcorr.storage.store import UNLISTED, Store, cost_of, flags_of
from spellcorr.storage.table import Table, TableFile
lazy from spellcorr.providers.text_layout import converted
lazy from spellcorr.storage.hashed_store import HashedStore


class WordsProvider(Protocol):
    """All that the classic method asks of a provider."""

    def known(self, words: Iterable[str], /) -> Iterable[str]: ...

    def P(self, word: str, /) -> float: ...


def compiled_folder(path: StrPath | None, order: int) -> str:
    """The compiled model that holds the unigrams (`order` 1) or bigrams (2) at `path`."""
    if path is None:
        return bundled()
    path = os.path.abspath(path)
    if is_compiled(path):
        return path
    if os.path.basename(path) in ("words.bin", "words", "bigrams.bin") and is_compiled(os.path.dirname(path)):
        return os.path.dirname(path)
    return converted(path, order)


def store_of(index: TableFile, open_shard: Callable[[str], Table]) -> Store | HashedStore:
    return (Store if index.kind == "words" else HashedStore)(index.meta, open_shard)


class KnownWordsProvider:
    """The words of the model at `path`, by default the bundled Polish one. Letter case is ignored."""

    def __init__(self, path: StrPath | None = None) -> None:
        self.initialize(path)

    def initialize(self, path: StrPath | None = None) -> None:
        """Switch to a compiled model's folder, or to a word list in one of the text layouts."""
        self.folder = compiled_folder(path, 1)
        with opening(self.folder):
            self.store = self.open_store()
        self.__dict__.pop("language", None)

    def open_store(self) -> Store | HashedStore:
        raise NotImplementedError

    @cached_property
    def language(self) -> TableFile:
        """The settings and the error model. A bare word list borrows those of a bundled language."""
        borrowed = self.store.meta.get("borrows")
        return bundled_language(borrowed) if borrowed else TableFile(os.path.join(self.folder, "language.bin"))

    def model(self, context: TableFile | None = None) -> Model:
        return Model(self.folder, self.store, self.language, context)

    def known(self, words: Iterable[str]) -> set[str]:
        """Those of `words` that are in the dictionary."""
        return {word for word in words if self.listed_entry(word)}

    def P(self, word: str) -> float:
        """The word's share of running text; 0 if it is not known."""
        entry = self.listed_entry(word)
        return exp(-cost_of(entry)) if entry else 0.0

    def listed_entry(self, word: str) -> int:
        entry = self.store.entry(lookup_form(word))
        return 0 if flags_of(entry) & UNLISTED else entry

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (portable(self.folder),)


class KnownWordsProviderUsingRAM(KnownWordsProvider):
    """Reads the store whole into memory."""

    def open_store(self) -> Store | HashedStore:
        file = TableFile(os.path.join(self.folder, "words.bin"), whole=True)
        return store_of(file, file.table)


class KnownWordsProviderUsingBigFile(KnownWordsProvider):
    """Maps one sorted file, which is read only where a lookup seeks."""

    def open_store(self) -> Store | HashedStore:
        file = TableFile(os.path.join(self.folder, "words.bin"))
        return store_of(file, file.table)


class KnownWordsProviderUsingMultipleFiles(KnownWordsProvider):
    """Maps a file per first letter, each when it is first needed."""

    def open_store(self) -> Store | HashedStore:
        folder = os.path.join(self.folder, "words")
        index = TableFile(os.path.join(folder, "index.bin"))
        return store_of(index, lambda name: TableFile(os.path.join(folder, f"{name}.bin")).table(name))
