"""A compiled model's word bigrams as a language model of their own: what `export` writes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import exp, log10
from typing import Any

from spellcorr.errors import ModelError
from spellcorr.progress import progress
from spellcorr.providers.bigrams import BigramsProvider
from spellcorr.providers.models import StrPath, has_bigrams
from spellcorr.providers.words import KnownWordsProviderUsingBigFile
from spellcorr.storage.ngram_tables import WordBigrams
from spellcorr.storage.smoothing import NO_DISCOUNT
from spellcorr.storage.store import cost_of
from spellcorr.text.scanner import tokens_in
from spellcorr.text.traits import STOP

# What is assumed of bigrams that came without counts, or without a share for unknown words.
UNCOUNTED: dict[str, Any] = {"total": 10_000_000, "discounts": NO_DISCOUNT, "unknown": 0.0}


def tokens_of(line: str) -> list[str]:
    """One sentence as the model counts it: in lower case, with signs for punctuation and numbers, and no final stop."""
    tokens = [token.form.lower() for token in tokens_in(line)]
    return tokens[:-1] if tokens[-1:] == [STOP] else tokens


def words_of(path: StrPath) -> KnownWordsProviderUsingBigFile:
    words = KnownWordsProviderUsingBigFile(path)
    if words.model().kind != "words":
        raise ModelError(f"{words.folder}: a model of characters; only models of words are exported and imported")
    return words


class NgramModel:
    """The stop is both a sentence's start and its end."""

    def __init__(self, path: StrPath) -> None:
        self.words = words_of(path)
        self.store = self.words.model().store
        self.signs = {sign: exp(-cost) for sign, cost in self.words.language.meta["sign_costs"].items()}
        provider = BigramsProvider(path) if has_bigrams(path) else None
        self.meta = UNCOUNTED | (provider.file.meta if provider else {})
        self.bigrams = WordBigrams(provider.file) if provider else None
        self.unknown: float = max(self.meta["unknown"], 1e-9)

    def prior(self, word: str) -> float:
        entry = self.store.entry(word)
        return exp(-cost_of(entry)) if entry else self.signs.get(word, 0.0)

    def id_of(self, word: str) -> int:
        return self.bigrams.id_of(word) if self.bigrams else -1

    def lower(self, word: str, prior: float) -> float:
        """The word's probability after one that says nothing."""
        if not prior:
            return self.unknown
        return min(prior * exp(self.bigrams.continuation(self.id_of(word))), 1.0) if self.bigrams else prior

    def backoff(self, word: str) -> float:
        return exp(-self.bigrams.backoff_cost(self.id_of(word))) if self.bigrams else 1.0

    def probability(self, first: str, second: str) -> float:
        """P(second | first)."""
        prior = self.prior(second)
        lower = self.lower(second, prior)
        if not (self.bigrams and self.prior(first)):
            return lower
        seen = self.bigrams.probability(self.id_of(first), self.id_of(second)) if prior else 0.0
        return min(seen + self.backoff(first) * lower, 1.0)

    def score(self, tokens: Sequence[str]) -> float:
        """The sentence's log10 probability, its end included."""
        return sum(log10(self.probability(*pair)) for pair in pairwise([STOP, *tokens, STOP]))

    @cached_property
    def entries(self) -> dict[str, int]:
        return dict(progress(self.store.entries(), desc="words", unit=" words"))

    def priors(self) -> Iterator[tuple[str, float]]:
        yield from self.signs.items()
        yield from ((word, exp(-cost_of(entry))) for word, entry in self.entries.items())

    @cached_property
    def members(self) -> dict[int, str]:
        """The words of the bigrams, by id. Only their hashes are stored, so the likeliest word that fits has it."""
        found = [(prior, place, word) for word, prior in self.priors() if (place := self.id_of(word)) >= 0]
        return {place: word for _, place, word in sorted(found)}

    def followers(self, first: int) -> list[tuple[str, float]]:
        """The words seen after the one with this id, with their discounted probabilities."""
        bigrams = self.bigrams
        assert bigrams is not None
        ids = bigrams.seconds(first)
        return [(self.members[second], bigrams.probability(first, second)) for second in ids if second in self.members]
