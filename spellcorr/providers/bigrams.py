"""The provider of all context."""

import os
from collections.abc import Iterable
from typing import Any, Protocol

from spellcorr.errors import ModelError
from spellcorr.providers.models import StrPath, lookup_form, opening, portable
from spellcorr.providers.words import compiled_folder
from spellcorr.storage.ngram_tables import WordBigrams
from spellcorr.storage.table import TableFile
lazy from spellcorr.storage.character_bigrams import CharacterBigrams


class PairsProvider(Protocol):
    """All that the classic method asks of a bigram provider."""

    def known(self, words: Iterable[str], previous_word: str, /) -> Iterable[str]: ...

    def P(self, bigram: str, /) -> float: ...


class BigramsProvider:
    """The bigrams of the model at `path`, by default the bundled Polish one. They are mapped, and read on demand."""

    def __init__(self, path: StrPath | None = None) -> None:
        self.initialize(path)

    def initialize(self, path: StrPath | None = None) -> None:
        """Switch to a compiled model's folder, or to a `2grams_splitted` folder."""
        self.folder = compiled_folder(path, 2)
        path = os.path.join(self.folder, "bigrams.bin")
        if not os.path.exists(path):
            raise ModelError(f"{self.folder}: the model has no bigrams.bin; correct without bigrams")
        self.file = TableFile(path)
        with opening(self.folder):
            self.bigrams = CharacterBigrams(self.file) if self.file.kind == "characters" else WordBigrams(self.file)

    def known(self, words: Iterable[str], previous_word: str) -> set[str]:
        """Those of `words` that were seen after `previous_word`."""
        first = self.id_of(previous_word)
        return {word for word in words if self.bigrams.probability(first, self.id_of(word))}

    def P(self, bigram: str) -> float:
        """The share of the pair "w1 w2" among all pairs, less its discount; 0 if it was not seen."""
        words = bigram.split()
        if len(words) != 2:
            raise ValueError(f"a bigram is two words, not {bigram!r}")
        first, second = map(self.id_of, words)
        following = self.bigrams.probability(first, second)
        return following and following * self.bigrams.share(first)

    def id_of(self, word: str) -> int:
        return self.bigrams.id_of(lookup_form(word))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (portable(self.folder),)
