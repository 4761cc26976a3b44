"""Answers the bigram provider's questions from the n-grams of `chinese`. A token is one character."""

from math import exp

from spellcorr.storage.hashed import hash_of, value_of
from spellcorr.storage.table import Table, TableFile


def probability_in(table: Table, text: str) -> float:
    value = value_of(table, hash_of(text))
    return exp(-value / 8) if value >= 0 else 0.0


class CharacterBigrams:
    def __init__(self, file: TableFile) -> None:
        self.shares, self.pairs = file.table("shares"), file.table("general2")

    def id_of(self, word: str) -> int:
        return ord(word) if len(word) == 1 else -1

    def share(self, first: int) -> float:
        return probability_in(self.shares, chr(first))

    def probability(self, first: int, second: int) -> float:
        """P(second | first); 0 for a pair that the model does not list."""
        return probability_in(self.pairs, chr(first) + chr(second)) if min(first, second) >= 0 else 0.0
