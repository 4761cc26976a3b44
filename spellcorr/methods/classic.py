"""The cascade of Cichoń, Hodana and Hornung, after Norvig. It runs over any object that has `known` and `P`."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Search
from spellcorr.methods.base import Setup
from spellcorr.methods.word_by_word import REMEMBERED, Ranked, WordByWord, best_first
from spellcorr.providers.models import bundled_language
from spellcorr.providers.words import KnownWordsProvider


def edits1(word: str, letters: str) -> set[str]:
    """Every string one deletion, swap, substitution or insertion away."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return (
        {head + tail[1:] for head, tail in cuts if tail}
        | {head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if tail[1:]}
        | {head + letter + tail[skip:] for head, tail in cuts for letter in letters for skip in (0, 1)}
    )


def edits2(word: str, letters: str) -> Iterable[str]:
    return (second for first in edits1(word, letters) for second in edits1(first, letters))


def with_a_mark(word: str, marks: dict[str, str]) -> set[str]:
    return {word[:at] + marked + word[at + 1 :] for at, plain in enumerate(word) for marked in marks.get(plain, "")}


def adds_marks(word: str, other: str, marks: dict[str, str]) -> bool:
    """Whether `other` is `word` with at most two marks added."""
    changes = [(plain, marked) for plain, marked in zip(word, other, strict=True) if plain != marked]
    return len(changes) <= 2 and all(marked in marks.get(plain, "") for plain, marked in changes)


class Classic(WordByWord):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        model = self.words.model() if isinstance(self.words, KnownWordsProvider) else None
        language = model.language if model else bundled_language()
        self.letters: str = language.meta["letters"]
        self.marks: dict[str, str] = language.meta["marks"]
        self.search = Search([model.store], Channel(language)) if model else None
        self.by_frequency = lru_cache(maxsize=REMEMBERED)(self.rank_by_frequency)

    def known(self, words: Iterable[str]) -> set[str]:
        return set(self.words.known(list(words)))

    def diacritics(self, word: str) -> set[str]:
        """The word, and the word with one or two marks added."""
        if self.search:  # the same known words, found without generating the rest
            variants = [match.text for match in self.search.variants(word, inf)]
            return {other for other in variants if other == word or adds_marks(word, other, self.marks)}
        once = with_a_mark(word, self.marks)
        return {word} | once | {twice for marked in once for twice in with_a_mark(marked, self.marks)}

    def edits(self, word: str, count: int) -> Iterable[str]:
        if self.search:
            return (match.text for match in self.search.near(word, count))
        return edits1(word, self.letters) if count == 1 else edits2(word, self.letters)

    def candidates(self, word: str) -> set[str]:
        known = self.known
        return known(self.diacritics(word)) or known(self.edits(word, 1)) or known(self.edits(word, 2)) or {word}

    def rank_by_frequency(self, word: str) -> Ranked:
        return best_first((candidate, self.words.P(candidate)) for candidate in self.candidates(word))

    def ranked(self, word: str, previous: str | None) -> Ranked:
        ranked = self.by_frequency(word)
        if self.bigrams and previous and len(ranked) > 1:
            seen = self.bigrams.known([candidate for candidate, _ in ranked], previous)
            return best_first((other, self.bigrams.P(f"{previous} {other}")) for other in seen) or ranked
        return ranked
