"""How likely a word is to be right although the store lacks it: a name, a new word, a word of another language.

`language.bin` has three hashed tables for this, in eighths of a nat: `words` and `names` are letter n-gram models
(an n-gram's cost; under its hash mixed with BACKOFF, the cost of backing off from it), and `foreign` holds the costs
of other languages' words.
"""

from spellcorr.candidates.word import Unknown, Word
from spellcorr.providers import format1
from spellcorr.storage.hashed import mix, value_of
from spellcorr.storage.store import Store, cost_of
from spellcorr.storage.table import TableFile
from spellcorr.text.traits import LOWER, UPPER

ORDER = 5
BACKOFF = 0x110000  # past every code point
UNSEEN_LETTER = 96
NOT_FOREIGN = 99.0


class UnknownWords:
    def __init__(self, language: TableFile, store: Store) -> None:
        self.store = store
        self.order, self.backoff = ORDER, BACKOFF
        self.words = language.table("words")
        self.names = language.table("names")
        self.foreign = language.table("foreign")
        self.prefixes: dict[str, list[str]] = {}  # by their first two letters
        for prefix in language.meta["prefixes"]:
            self.prefixes.setdefault(prefix[:2], []).append(prefix)
        weights = format1.WEIGHTS | language.meta["weights"]
        self.unknown_word: float = weights["unknown_word"]
        self.unknown_name: float = weights["unknown_name"]
        self.opening_name: float = weights["opening_name"]
        self.unknown_acronym: float = weights["unknown_acronym"]
        self.loanword: float = weights["loanword"]
        self.any_word: float = weights["any_word"]
        self.any_letter: float = weights["any_letter"]
        self.prefixed: float = weights["prefixed"]
        self.word_proof, self.name_proof = weights["unlisted_language"]

    def weigh(self, text: str, shape: int, foreign: float) -> Unknown:
        """The cost of `text` as a word that no dictionary has. `foreign` is its cost in other languages."""
        unknown = Unknown.__new__(Unknown)
        unknown.spelling, unknown.oddness = self.spelling_cost(text, shape != LOWER), 0.0
        as_word = self.unknown_word + (unknown.spelling if shape == LOWER else self.spelling_cost(text, False))
        unknown.cost = unknown.opening_cost = min(as_word, foreign + self.loanword, self.derived_cost(text))
        if shape != LOWER:
            as_name = unknown.spelling + (self.unknown_acronym if shape == UPPER else self.unknown_name)
            unknown.cost = min(as_name, foreign + self.loanword)
            unknown.opening_cost = min(as_name + self.opening_name, unknown.opening_cost)
        return unknown

    def foreignness(self, word: Word, best: float, foreign: float) -> float:
        """How much likelier `word` is in a foreign phrase than here, where its best reading costs `best`."""
        # In a language that no list covers, only its length says what a word costs. One such word proves little.
        proof = self.word_proof if word.shape == LOWER else self.name_proof
        unlisted = min(best - self.any_word - self.any_letter * len(word.text), proof)
        return max(best - foreign, unlisted, -self.loanword)

    def derived_cost(self, text: str) -> float:
        """The cost of `text` as a productive prefix and a known word."""
        cost = NOT_FOREIGN
        for prefix in self.prefixes.get(text[:2], ()):
            if len(text) > len(prefix) + 3 and text.startswith(prefix):
                entry = self.store.entry(text[len(prefix) :])
                if entry:
                    cost = min(cost, cost_of(entry) + self.prefixed)
        return cost

    def spelling_cost(self, word: str, name: bool) -> float:
        """The cost of these letters as an unknown word or name. Spaces stand for its edges."""
        table = self.names if name else self.words
        padded = f" {word} "
        total = start = 0
        for end in range(1, len(padded)):
            # An n-gram is stored only if it is without its last letter, so none starts before the last one found.
            start = max(start, end - self.order + 1)
            while start <= end:
                history = 0
                for at in range(start, end):
                    history = mix(history, ord(padded[at]))
                cost = value_of(table, mix(history, ord(padded[end])))
                if cost >= 0:
                    total += cost
                    break
                total += max(value_of(table, mix(history, self.backoff)), 0)
                start += 1
            else:
                total += UNSEEN_LETTER
        return total / 8.0

    def foreign_cost(self, key: int) -> float:
        """Of the word whose hash is `key`."""
        cost = value_of(self.foreign, key)
        return cost / 8.0 if cost >= 0 else NOT_FOREIGN
