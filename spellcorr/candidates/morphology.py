"""How well an unknown word is explained as one made from known parts, by rules that were learnt from the word list.

    borrowed    a foreign or unlisted base with an ending: `branch|a`, `react|owy`
    derived     a listed base with a suffix: `prepend|ed`
    prefixed    a prefix before either, or before a listed word: `pod|moduł`, `z|merg|owany`
    compound    two known words, the second perhaps with an ending: `frame|work|ach`

The dictionary has all the forms of its own words, so a listed base with a mere ending is no word but an error.

`language.bin` has two tables for this, with costs in eighths of a nat:

    suffixes   rows, by the hash of a word's last letters. A rule is two cells: the letters that the base has instead
               (as the store's codes, the first in the low byte); and its cost for a listed base | for another << 8
    prefixes   hashed: a prefix -> its cost before a word of any class; mixed with a class -> before one of that
"""

from array import array

from spellcorr.providers.model import Model
from spellcorr.storage.hashed import hash_of, mix, value_of
from spellcorr.storage.rows import Rows
from spellcorr.storage.store import LONGEST, UNLISTED, child_of, class_of, cost_of, entry_at, flags_of

SEED = hash_of("")
NEVER = 99.0
LONGEST_SUFFIX, LONGEST_PREFIX, SHORTEST_STEM = LIMITS = 9, 10, 3


class Morphology:
    def __init__(self, model: Model) -> None:
        weights, self.store = model.weights, model.store
        self.suffixes, self.prefixes = Rows(model.language, "suffixes"), model.language.table("prefixes")
        self.foreign = model.language.table("foreign")
        self.points = array("I", map(ord, ("\0" + self.store.alphabet).ljust(256, "\0")))
        self.base_share: float = weights["base_share"]
        self.borrowed: float = weights["borrowed"]
        self.derived: float = weights["derived"]
        self.prefixed: float = weights["with_prefix"]
        self.compound: float = weights["compound"]
        self.short_base: float = weights["short_base"]
        # For each place in the word, the cells of the rules for the letters from there on.
        self.firsts, self.ends = array("q", [0]) * (LONGEST + 1), array("q", [0]) * (LONGEST + 1)

    def analyse(self, text: str) -> tuple[float, float, float, float]:
        """The four costs, in the order above. The store must be able to spell the text."""
        self.find_rules(text)
        as_derived, as_borrowed = self.suffixed(text, 0)
        key, as_prefixed, as_compound = SEED, NEVER, NEVER
        for cut in range(1, len(text) - SHORTEST_STEM + 1):
            key = mix(key, ord(text[cut - 1]))
            prefix = value_of(self.prefixes, key) if cut <= LONGEST_PREFIX else -1
            head = self.whole(text, 0, cut, key) if cut >= SHORTEST_STEM else NEVER
            if prefix < 0 and head == NEVER:
                continue
            entry = self.store.entry_of(text, cut, len(text))
            derived, borrowed = self.suffixed(text, cut)
            tail = self.whole(text, cut, len(text), key_of(text, cut, len(text)))
            as_compound = min(as_compound, self.compound + head + min(tail, borrowed - self.borrowed))
            if prefix >= 0:
                rest = min(derived - self.derived, borrowed - self.borrowed, NEVER if entry else tail) + prefix / 8.0
                fitting = value_of(self.prefixes, mix(key, class_of(entry))) if entry else -1
                rest = min(rest, tail + (fitting / 8.0 if fitting >= 0 else prefix / 8.0 + self.short_base))
                as_prefixed = min(as_prefixed, self.prefixed + rest)
        return as_borrowed, as_derived, as_prefixed, as_compound

    def find_rules(self, text: str) -> None:
        for cut in range(len(text) + 1):
            self.firsts[cut] = self.ends[cut] = 0
            if max(len(text) - LONGEST_SUFFIX, SHORTEST_STEM - 1) <= cut < len(text):
                first, end = self.suffixes.span(key_of(text, cut, len(text)))
                self.firsts[cut], self.ends[cut] = first, end

    def whole(self, text: str, start: int, end: int, key: int) -> float:
        """The cost of `text[start:end]`, whose hash is `key`, as a base: a word of this language or another."""
        entry, foreign = self.store.entry_of(text, start, end), value_of(self.foreign, key)
        if not entry and foreign < 0:
            return NEVER
        return self.base_cost(
            min(cost_of(entry) if entry else NEVER, foreign / 8.0 if foreign >= 0 else NEVER), end - start
        )

    def base_cost(self, cost: float, length: int) -> float:
        """New words are made from rare ones too. A short base is often found by chance."""
        return self.base_share * cost + self.short_base * max(SHORTEST_STEM + 2 - length, 0)

    def suffixed(self, text: str, start: int) -> tuple[float, float]:
        """The costs of `text[start:]` as derived and as borrowed."""
        derived = borrowed = NEVER
        shard, key = self.store.shard_of(text[start]), SEED
        node = -1 if shard is None else 0
        for cut in range(start + 1, len(text)):
            key = mix(key, ord(text[cut - 1]))
            node = child_of(shard, node, self.store.code(text[cut - 1])) if shard is not None and node >= 0 else -1
            for rule in range(self.firsts[cut], self.ends[cut], 2):
                letters, costs = self.suffixes.cells.cell(rule), self.suffixes.cells.cell(rule + 1)
                base, base_key, length = node, key, cut - start
                while letters:
                    base = child_of(shard, base, letters & 255) if shard is not None and base >= 0 else -1
                    base_key, letters, length = mix(base_key, self.points[letters & 255]), letters >> 8, length + 1
                if length < SHORTEST_STEM:
                    continue
                entry, foreign = (
                    entry_at(shard, base) if shard is not None and base >= 0 else 0,
                    value_of(self.foreign, base_key),
                )
                if entry and not flags_of(entry) & UNLISTED:
                    derived = min(derived, self.derived + self.base_cost(cost_of(entry), length) + (costs & 255) / 8.0)
                elif entry or foreign >= 0:
                    cost = min(cost_of(entry) if entry else NEVER, foreign / 8.0 if foreign >= 0 else NEVER)
                    borrowed = min(borrowed, self.borrowed + self.base_cost(cost, length) + (costs >> 8) / 8.0)
        return derived, borrowed


def key_of(text: str, start: int, end: int) -> int:
    key = SEED
    for at in range(start, end):
        key = mix(key, ord(text[at]))
    return key
