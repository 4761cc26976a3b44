"""How likely a word is to be right although the store lacks it: a name, a new word, a word of another language.

`language.bin` has three hashed tables for this, in eighths of a nat: `words` and `names` are letter n-gram models
(an n-gram's cost; under its hash mixed with BACKOFF, the cost of backing off from it), and `foreign` holds the costs
of other languages' words.
"""

import re

from spellcorr.candidates.morphology import Morphology
from spellcorr.candidates.word import Unknown, Word
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import mix, value_of
from spellcorr.storage.store import cost_of
from spellcorr.text.traits import LOWER, UPPER

ORDER = 5
BACKOFF = 0x110000  # past every code point
UNSEEN_LETTER = 96
NOT_FOREIGN = 99.0


class UnknownWords:
    def __init__(self, model: Model) -> None:
        language, weights = model.language, model.weights
        self.store, self.order, self.backoff = model.store, ORDER, BACKOFF
        self.words = language.table("words")
        self.names = language.table("names")
        self.foreign = language.table("foreign")
        self.morphology = Morphology(model) if model.has_morphology else None
        self.prefixes: dict[str, list[str]] = {}  # by their first two letters
        for prefix in model.settings["prefixes"]:
            self.prefixes.setdefault(prefix[:2], []).append(prefix)
        self.vowels: str = model.settings["vowels"]
        self.unknown_word: float = weights["unknown_word"]
        self.unknown_name: float = weights["unknown_name"]
        self.opening_name: float = weights["opening_name"]
        self.unknown_acronym: float = weights["unknown_acronym"]
        self.loanword: float = weights["loanword"]
        self.any_word: float = weights["any_word"]
        self.any_letter: float = weights["any_letter"]
        self.prefixed: float = 0.0 if model.has_morphology else weights["prefixed"]
        self.stretched: float = weights["stretched"]
        self.initials: float = weights["initials"]
        self.word_proof, self.name_proof = weights["unlisted_language"]

    def weigh(self, text: str, shape: int, foreign: float, analyse: bool, roughly: bool) -> Unknown:
        """The cost of `text` as a word that no dictionary has. `foreign` is its cost in other languages."""
        unknown = Unknown.__new__(Unknown)
        unknown.spelling = self.any_letter * (len(text) + 1) if roughly else self.spelling_cost(text, shape != LOWER)
        unknown.oddness, unknown.foreign = 0.0, foreign
        unknown.borrowed = unknown.derived = unknown.prefixed = unknown.compound = NOT_FOREIGN
        if self.morphology is None:
            unknown.prefixed = self.prefixed_cost(text)
        elif analyse and self.store.can_spell(text):
            borrowed, derived, prefixed, compound = self.morphology.analyse(text)
            unknown.borrowed, unknown.derived, unknown.prefixed, unknown.compound = (
                borrowed,
                derived,
                prefixed,
                compound,
            )
        unknown.stretched, unknown.unvoiced = is_stretched(text), self.is_unvoiced(text)
        made = min(unknown.borrowed, unknown.derived, unknown.prefixed, unknown.compound)
        made = min(made, self.stretched_cost(text) if unknown.stretched else NOT_FOREIGN)
        made = min(made, self.initials + self.any_letter * len(text) if unknown.unvoiced else NOT_FOREIGN)
        as_word = self.unknown_word + (unknown.spelling if shape == LOWER else self.spelling_cost(text, False))
        unknown.unexplained = as_word
        unknown.cost = unknown.opening_cost = min(as_word, foreign + self.loanword, made)
        if shape != LOWER:
            as_name = unknown.spelling + (self.unknown_acronym if shape == UPPER else self.unknown_name)
            unknown.cost = min(as_name, foreign + self.loanword)
            unknown.opening_cost = min(as_name + self.opening_name, unknown.opening_cost)
            unknown.unexplained = max(as_name, min(as_name + self.opening_name, as_word))
        return unknown

    def is_unvoiced(self, text: str) -> bool:
        for letter in text:  # noqa: SIM110 (a generator would not be compiled to C)
            if letter in self.vowels:
                return False
        return len(self.vowels) > 0

    def stretched_cost(self, text: str) -> float:
        """A letter too many may be a typo, but several are for effect."""
        plain = re.sub(r"(.)\1\1+", r"\1", text)
        return self.stretched + self.any_letter * (len(plain) + 1) / (len(text) - len(plain) - 1)

    def foreignness(self, word: Word, best: float, foreign: float) -> float:
        """How much likelier `word` is in a foreign phrase than here, where its best reading costs `best`."""
        # In a language that no list covers, only its length says what a word costs. One such word proves little.
        proof = self.word_proof if word.shape == LOWER else self.name_proof
        unlisted = min(best - self.any_word - self.any_letter * len(word.text), proof)
        return max(best - foreign, unlisted, -self.loanword)

    def prefixed_cost(self, text: str) -> float:
        """As one of the settings' prefixes and a known word, which is all the morphology that some models have."""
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


def is_stretched(text: str) -> bool:
    run = 0
    for at in range(1, len(text)):
        run = run + 1 if text[at] == text[at - 1] else 0
        if run == 2:
            return True
    return False
