"""The typed word as the search reads it: its letters' codes and, at each place, the edits that could start there.

An edit replaces some typed letters with some others: an extra letter with none, two letters with the same swapped, or
one side of a learnt rule with the other. Omitted and mistyped letters are not listed, as the trie says which to try.
"""

from array import array

import cython

from spellcorr.candidates.channel import ANY_LETTER, AT_END, AT_START, EDITED, EDITS_A_PLACE, EXTRA, SWAP, Channel
from spellcorr.storage.store import LONGEST, Store


@cython.no_gc
@cython.cclass
class Edit:
    size: int  # how many typed letters it takes
    meant: int  # the letters that stand for them, the first in the low byte
    ending: int  # the last of those
    cost: int
    errors: int  # how many it counts as
    faults: int


class Edits:
    """`letters[:length]` end with a 0. A place's `counts[at]` edits start at `edits[at * EDITS_A_PLACE]`."""

    def __init__(self, store: Store, channel: Channel) -> None:
        self.store, self.channel = store, channel
        self.letters = array("i", [0]) * (LONGEST + 8)
        self.counts = array("i", [0]) * (LONGEST + 1)  # -1 until a place's edits are needed
        self.edits = [Edit.__new__(Edit) for _ in range(LONGEST * EDITS_A_PLACE)]
        self.length, self.with_rules = 0, False

    def read(self, word: str, with_rules: bool) -> None:
        self.length, self.with_rules = len(word), with_rules
        for at in range(self.length):
            self.letters[at], self.counts[at] = self.store.code(word[at]), -1
        self.letters[self.length] = self.counts[self.length] = 0

    def list_at(self, at: int) -> None:
        channel, left = self.channel, self.length - at
        this, following = self.letters[at], self.letters[at + 1]
        before = self.letters[at - 1] if at else 0
        self.counts[at] = 0
        extra = min(channel.extras_after[before << 8 | this], channel.extras_before[this << 8 | following])
        extra += channel.edge_cost(EXTRA, at == 0, left == 1)
        self.add(at, 1, 0, extra, 1, EDITED)
        if left > 1:
            swap = channel.swaps[this << 8 | following] + channel.edge_cost(SWAP, at == 0, left == 2)
            self.add(at, 2, following | this << 8, swap, 1, EDITED)
            # edits2 also swaps around a letter that is missing or extra.
            self.add(at, 2, following | ANY_LETTER << 8 | this << 16, swap + extra, 2, EDITED)
            if left > 2:
                self.add(at, 3, self.letters[at + 2] | this << 8, swap + extra, 2, EDITED)
        if self.with_rules:
            self.list_rules(at)

    def list_rules(self, at: int) -> None:
        channel, left, this, following = self.channel, self.length - at, self.letters[at], self.letters[at + 1]
        for rule in channel.rules_for(this, following):
            typed, size = channel.rules[3 * rule], 0
            while typed and typed & 255 == self.letters[at + size]:
                typed >>= 8
                size += 1
            if not typed:
                details = channel.rules[3 * rule + 2]
                place = details >> 8 & 255
                if not ((place & AT_START and at > 0) or (place & AT_END and size < left)):
                    self.add(at, size, channel.rules[3 * rule + 1], details & 255, 1, details >> 16)

    def add(self, at: int, size: int, meant: int, cost: int, errors: int, faults: int) -> None:
        if self.counts[at] < EDITS_A_PLACE:
            edit = self.edits[at * EDITS_A_PLACE + self.counts[at]]
            self.counts[at] += 1
            edit.size, edit.meant, edit.cost, edit.errors, edit.faults = size, meant, cost, errors, faults
            while meant >> 8:
                meant >>= 8
            edit.ending = meant
