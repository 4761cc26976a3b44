"""Finds the words that a typed word may be, by a branch-and-bound walk of the store's tries.

The walk follows the typed letters and, where it can afford to, an error instead. A branch is dropped once the cost
of its errors plus that of the likeliest word below passes the bound, and each word found tightens the bound. So it
finds what diacritic variants, edits1 and edits2 would, without generating them.
"""

from array import array
from codecs import charmap_decode

import cython

from spellcorr.candidates import channel as errors
from spellcorr.candidates.channel import Channel
from spellcorr.providers import store as layout
from spellcorr.providers.store import Store, cost_of, entry_at

MISSING, BY_EAR, EDITED, MISMARKED = errors.MISSING, errors.BY_EAR, errors.EDITED, errors.MISMARKED
AT_START, AT_END, FINAL, LONGEST = errors.AT_START, errors.AT_END, layout.FINAL, layout.LONGEST
SUBSTITUTION, OMISSION, EXTRA, SWAP = range(4)
ANY_LETTER = 254
STEPS_A_LETTER = 24  # the most rules that are tried at one place
UNBOUNDED = 1e9


@cython.no_gc
@cython.freelist(64)
@cython.cclass
class Match:
    text: str
    entry: int
    channel: float  # the cost of its errors, but for missing diacritics, which depends on the writer
    faults: int  # MISSING, BY_EAR, EDITED, MISMARKED


class Search:
    """Not to be shared between threads. The stores have one alphabet."""

    def __init__(self, stores: list[Store], channel: Channel) -> None:
        self.stores = stores
        self.channel = channel
        self.letters = ("\0" + stores[0].alphabet).ljust(256, "\0")
        self.typed = bytearray(LONGEST + 8)
        self.spelt = bytearray(LONGEST + 8)
        self.path = self.spelt
        # At each place in the typed word, the steps: errors that replace some typed letters with some others.
        self.step_counts = array("q", [0]) * (LONGEST + 1)
        self.step_costs = array("d", [0]) * ((LONGEST + 1) * STEPS_A_LETTER)
        self.step_data = array("q", [0]) * ((LONGEST + 1) * STEPS_A_LETTER * 4)

    def variants(self, word: str, beam: float) -> list[Match]:
        """The words that differ from `word` only in diacritics, itself included."""
        return self.run(word, UNBOUNDED, beam, 0, False, False)

    def find(self, word: str, bound: float, beam: float, edits: int) -> list[Match]:
        """The words that cost at most `bound`, and at most about `beam` more than the best."""
        return self.run(word, bound, beam, edits, True, False)

    def near(self, word: str, edits: int, beam: float = UNBOUNDED) -> list[Match]:
        """The words within `edits` plain edits: no rules, and a diacritic is a letter like any other."""
        return self.run(word, UNBOUNDED, beam, edits, False, True)

    def run(self, word: str, bound: float, beam: float, edits: int, rules: bool, strict: bool) -> list[Match]:
        self.found: list[Match] = []
        self.length = len(word)
        if self.length > LONGEST:
            return self.found
        self.bound, self.beam, self.use_rules, self.strict = bound, beam, rules, strict
        self.listed_steps = rules or edits > 0
        store = self.stores[0]
        for at in range(self.length):
            self.typed[at] = store.code(word[at])
            self.step_counts[at] = -1
        self.typed[self.length] = self.step_counts[self.length] = 0
        for store in self.stores:
            home = store.homes[self.typed[0]]
            if home < len(store.names):
                self.shard = store.shard(home)
                self.walk(0, 0, 0, 0.0, edits, 0, 0)
            if self.listed_steps:
                self.walk_others(store, home, edits)
        return self.found

    def walk_others(self, store: Store, home: int, edits: int) -> None:
        """Words with another first letter. A shard that cannot win is not opened."""
        if self.step_counts[0] < 0:
            self.list_steps(0)
        toll = self.channel.cheapest if edits else UNBOUNDED
        for step in range(self.step_counts[0]):
            toll = min(toll, self.step_costs[step])
        for number in range(len(store.names)):
            if number != home and toll + store.least[number] / 8.0 <= self.bound:
                self.shard = store.shard(number)
                self.walk(0, 0, 0, 0.0, edits, 0, 0)

    def walk(self, node: int, at: int, depth: int, cost: float, edits: int, faults: int, due: int) -> int:
        """From `node`, `depth` letters deep, with `at` typed letters read. `due` holds a step's unspelt letters."""
        shard, channel = self.shard, self.channel
        shard.need(node)
        header = shard.cells[node]
        floor = cost + (header >> 8 & 255) / 8.0
        if floor > self.bound or depth > LONGEST:
            return 0
        first = node + 1 + (header >> 16 & FINAL)
        last = first + (header & 255)
        if at == self.length and not due and header >> 16 & FINAL:
            self.record(entry_at(shard, node), depth, cost, faults)

        wanted = due & 255 if due else self.typed[at]
        after = at if due else at + 1
        for edge in range(first, last):
            letter = shard.cells[edge] & 255
            if letter == wanted or wanted == ANY_LETTER:
                self.path[depth] = letter
                self.walk(shard.cells[edge] >> 8, after, depth + 1, cost, edits, faults, due >> 8)
            elif channel.plain[letter] == channel.plain[wanted] and not self.strict:
                self.path[depth] = letter
                if channel.plain[letter] == wanted:
                    self.walk(shard.cells[edge] >> 8, after, depth + 1, cost, edits, faults | MISSING, due >> 8)
                else:
                    toll = channel.substitutions[wanted << 8 | letter] / 8.0
                    self.walk(
                        shard.cells[edge] >> 8, after, depth + 1, cost + toll, edits, faults | MISMARKED, due >> 8
                    )
        if due or not self.listed_steps:
            return 0

        # Errors come in bunches, so a word's second is cheaper than its first.
        discount = channel.second_edit if faults & (EDITED | BY_EAR) else 0.0
        if at < self.length:
            self.take_steps(node, at, depth, cost, floor, edits, faults)
        if edits == 0 or floor + channel.cheapest - discount > self.bound:
            return 0
        before = self.path[depth - 1] if depth else 0
        substituting = channel.edge_cost(SUBSTITUTION, at == 0, at + 1 == self.length) - discount
        omitting = channel.edge_cost(OMISSION, depth == 0, at == self.length) - discount
        for edge in range(first, last):
            letter = shard.cells[edge] & 255
            toll = omitting + channel.omissions[before << 8 | letter] / 8.0
            if floor + toll <= self.bound:
                self.path[depth] = letter
                self.walk(shard.cells[edge] >> 8, at, depth + 1, cost + toll, edits - 1, faults | EDITED, 0)
            toll = substituting + channel.substitutions[wanted << 8 | letter] / 8.0
            if floor + toll <= self.bound and at < self.length and letter != wanted:
                self.path[depth] = letter
                self.walk(shard.cells[edge] >> 8, at + 1, depth + 1, cost + toll, edits - 1, faults | EDITED, 0)
        return 0

    def take_steps(self, node: int, at: int, depth: int, cost: float, floor: float, edits: int, faults: int) -> int:
        if self.step_counts[at] < 0:
            self.list_steps(at)
        discount = self.channel.second_edit if faults & (EDITED | BY_EAR) else 0.0
        for step in range(at * STEPS_A_LETTER, at * STEPS_A_LETTER + self.step_counts[at]):
            kind = self.step_data[4 * step + 3]
            toll = self.step_costs[step] - (self.channel.second_by_ear if kind & faults & BY_EAR else discount)
            toll = max(toll, 1.0)
            left = edits - self.step_data[4 * step + 2]
            if left >= 0 and floor + toll <= self.bound:
                after, due = at + self.step_data[4 * step], self.step_data[4 * step + 1]
                self.walk(node, after, depth, cost + toll, left, faults | kind, due)
        return 0

    def list_steps(self, at: int) -> None:
        """An extra letter, swapped letters and the substring rules that fit the typed word at `at`."""
        channel, left = self.channel, self.length - at
        this, following = self.typed[at], self.typed[at + 1]
        before = self.typed[at - 1] if at else 0
        self.step_counts[at] = 0
        extra = min(channel.extras_after[before << 8 | this], channel.extras_before[this << 8 | following]) / 8.0
        extra += channel.edge_cost(EXTRA, at == 0, left == 1)
        self.add_step(at, 1, 0, extra, 1, EDITED)
        if left > 1:
            swap = channel.swaps[this << 8 | following] / 8.0 + channel.edge_cost(SWAP, at == 0, left == 2)
            self.add_step(at, 2, following | this << 8, swap, 1, EDITED)
            # edits2 also swaps around a letter that is missing or extra.
            self.add_step(at, 2, following | ANY_LETTER << 8 | this << 16, swap + extra, 2, EDITED)
            if left > 2:
                self.add_step(at, 3, self.typed[at + 2] | this << 8, swap + extra, 2, EDITED)
        if not self.use_rules:
            return
        for rule in range(channel.rule_starts[this], channel.rule_starts[this + 1]):
            letters, size = channel.rules[3 * rule], 0
            while letters and letters & 255 == self.typed[at + size]:
                letters >>= 8
                size += 1
            details = channel.rules[3 * rule + 2]
            place = details >> 8 & 255
            if not (letters or (place & AT_START and at > 0) or (place & AT_END and size < left)):
                edits = 0 if details >> 16 & BY_EAR else 1
                self.add_step(at, size, channel.rules[3 * rule + 1], (details & 255) / 8.0, edits, details >> 16)

    def add_step(self, at: int, size: int, meant: int, cost: float, edits: int, faults: int) -> None:
        if self.step_counts[at] < STEPS_A_LETTER:
            step = at * STEPS_A_LETTER + self.step_counts[at]
            self.step_counts[at] += 1
            self.step_costs[step] = cost
            self.step_data[4 * step], self.step_data[4 * step + 1] = size, meant
            self.step_data[4 * step + 2], self.step_data[4 * step + 3] = edits, faults

    def record(self, entry: int, depth: int, cost: float, faults: int) -> None:
        total = cost + cost_of(entry)
        if total > self.bound:
            return
        self.bound = min(self.bound, total + self.beam)
        text = charmap_decode(self.spelt[:depth], "strict", self.letters)[0]
        for match in self.found:
            if match.text == text:
                if cost >= match.channel:
                    return
                break
        else:
            match = Match.__new__(Match)
            self.found.append(match)
        match.text, match.entry, match.channel, match.faults = text, entry, cost, faults
