"""How likely a word is to be right although the store lacks it: a name, a new word, a word of another language.

`language.bin` has three hashed tables for this, in eighths of a nat: `words` and `names` are letter n-gram models
(an n-gram's cost; under its hash mixed with BACKOFF, the cost of backing off from it), and `foreign` holds the costs
of other languages' words.
"""

from spellcorr.providers.hashed import hash_of, mix, value_of
from spellcorr.providers.table import TableFile

ORDER = 5
BACKOFF = 0x110000  # past every code point
UNSEEN_LETTER = 12.0
NOT_FOREIGN = 99.0


class Strangers:
    def __init__(self, language: TableFile) -> None:
        self.words = language.table("words")
        self.names = language.table("names")
        self.foreign = language.table("foreign")

    def spelling_cost(self, word: str, name: bool) -> float:
        """The cost of these letters as an unknown word or name. Spaces stand for its edges."""
        table = self.names if name else self.words
        padded = f" {word} "
        total, order = 0.0, ORDER
        for end in range(1, len(padded)):
            for start in range(max(end - order + 1, 0), end + 1):
                history = 0
                for at in range(start, end):
                    history = mix(history, ord(padded[at]))
                cost = value_of(table, mix(history, ord(padded[end])))
                if cost >= 0:
                    total += cost / 8.0
                    break
                total += max(value_of(table, mix(history, BACKOFF)), 0) / 8.0
            else:
                total += UNSEEN_LETTER
        return total

    def foreign_cost(self, word: str) -> float:
        cost = value_of(self.foreign, hash_of(word))
        return cost / 8.0 if cost >= 0 else NOT_FOREIGN
