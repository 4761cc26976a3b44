"""Finds the words that a typed word may be, by a branch-and-bound walk of the store's tries.

The walk follows the typed letters and, where it can afford to, an error instead. A branch is dropped once the cost
of its errors plus that of the likeliest word below passes the bound, and each word found tightens the bound. So it
finds what diacritic variants, edits1 and edits2 would, without generating them. Words one error away are found first,
and mostly leave little room for those with two.

After its last error a word goes on as typed, and few letters ever come before a given run of letters. So most last
errors are ruled out at once, and all of them before a run that follows a letter which it never follows in a word.

Inside the walk a cost is a whole number of eighths of a nat.
"""

from array import array

import cython

from spellcorr.candidates import channel as errors
from spellcorr.candidates.channel import Channel
from spellcorr.storage import store as layout
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import Store, capital_of, cost_of, entry_at, flags_of
from spellcorr.storage.table import Table

MISSING, BY_EAR, EDITED, MISMARKED = errors.MISSING, errors.BY_EAR, errors.EDITED, errors.MISMARKED
AT_START, AT_END, FINAL, LONGEST = errors.AT_START, errors.AT_END, layout.FINAL, layout.LONGEST
NAME, UNLISTED, STRANGE, LOOKAHEADS = layout.NAME, layout.UNLISTED, layout.STRANGE, layout.LOOKAHEADS
SUBSTITUTION, OMISSION, EXTRA, SWAP = range(4)
JUST_OMITTED = 16  # among the faults, for one step of the walk
ANY_LETTER = errors.ANY_LETTER
STEPS_A_LETTER = 24  # the most rules that are tried at one place
SIZE, MEANT, ENDING, TOLL, EDITS, FAULTS, STEP = range(7)  # the cells of a step
ANY_PEEK = 0xFFFFFF00  # stands in where a node has no peeks
RUN, SCATTER = 4, 0x9E3779B97F4A7C15  # the letters in a run, and what hashes one
RUN_LETTERS, RUN_FACTOR, WHOLE = 256**RUN - 1, SCATTER, 2**64 - 1  # as C variables
UNBOUNDED = 1e6


@cython.no_gc
@cython.freelist(64)
@cython.cclass
class Match:
    text: str
    key: int  # the text's hash
    entry: int
    channel: float  # the cost of its errors, but for missing diacritics, which depends on the writer
    faults: int  # MISSING, BY_EAR, EDITED, MISMARKED


class Search:
    """Not to be shared between threads. The stores have one alphabet.

    In `runs`, the hash of RUN letters, less diacritics and padded with 0 past a word's end, gives a cell with the
    letters that come before them in the first store's words, as the bits of a peek.
    """

    def __init__(self, stores: list[Store], channel: Channel, runs: Table | None = None) -> None:
        self.stores, self.channel, self.runs = stores, channel, runs
        self.points = array("I", map(ord, ("\0" + stores[0].alphabet).ljust(256, "\0")))
        # Each letter's bit in a peek. Letter 0 is the end of a word.
        buckets = [1 << 31, *(256 << bucket for bucket in stores[0].meta["buckets"])]
        self.bits = array("I", buckets + [0] * (ANY_LETTER - len(buckets)) + [ANY_PEEK, 0])
        self.typed = array("i", [0]) * (LONGEST + 8)
        self.before = array("I", [0]) * (LONGEST + 8)  # the letters that may come before each typed one
        self.path = array("i", [0]) * (LONGEST + 8)
        self.spelt = bytearray(4 * (LONGEST + 8))
        self.spelt_points = memoryview(self.spelt).cast("I")
        # At each place in the typed word, the steps: errors that replace some typed letters with some others.
        self.step_counts = array("i", [0]) * (LONGEST + 1)
        self.steps = array("q", [0]) * ((LONGEST + 1) * STEPS_A_LETTER * STEP)

    def variants(self, word: str, beam: float = UNBOUNDED) -> list[Match]:
        """The words that differ from `word` only in diacritics, itself included."""
        if self.start(word, UNBOUNDED, beam):
            self.walk_stores(0)
        return self.found

    def heads(self, word: str, bound: float) -> list[Match]:
        """The same for each shorter beginning of `word`."""
        if self.start(word, bound, UNBOUNDED):
            self.partial = True
            self.walk_stores(0)
        return self.found

    def find(self, word: str, bound: float, beam: float, most: int, further: float = UNBOUNDED) -> list[Match]:
        """The words up to `most` errors away that cost at most `bound`, and about `beam` more than the best.

        Any number of errors by ear count as one. A word more than one error away costs at most `further`.
        """
        if self.start(word, bound, beam):
            self.use_rules = True
            self.looks_ahead = self.runs is not None
            self.odd_run = 0 if self.runs is None else self.read_runs(self.runs)
            for edits in range(1, most + 1):
                self.walk_stores(edits)
                # Whatever has fewer errors is now found, so the next walk may count on making all of its own.
                self.owed = self.channel.cheapest
                self.beam *= self.channel.further_beam
                self.tighten(min(self.best + self.beam, further))
        return self.found

    def near(self, word: str, edits: int, beam: float = UNBOUNDED) -> list[Match]:
        """The words within `edits` plain edits: no rules, and a diacritic is a letter like any other."""
        if self.start(word, UNBOUNDED, beam):
            self.strict = True
            self.walk_stores(edits)
        return self.found

    def start(self, word: str, bound: float, beam: float) -> bool:
        """Take in the word's letters. Returns False if no word can be that long."""
        self.found: list[Match] = []
        self.word, self.length = word, len(word)
        if self.length > LONGEST:
            return False
        store = self.stores[0]
        for at in range(self.length):
            self.typed[at] = store.code(word[at])
            self.step_counts[at] = -1
        self.typed[self.length] = self.step_counts[self.length] = 0
        self.use_rules = self.looks_ahead = self.strict = self.partial = False
        self.owed = self.odd_run = 0
        self.best, self.bound, self.beam = UNBOUNDED, UNBOUNDED, beam
        self.tighten(bound)
        return True

    def read_runs(self, runs: Table) -> int:
        """Fill `before`. Returns the place of the last typed letter that cannot come before what follows it, or 0."""
        odd = run = 0
        for at in range(self.length, -1, -1):
            run = (run << 8 | self.channel.plain[self.typed[at]]) & RUN_LETTERS
            self.before[at] = runs.cell((((run * RUN_FACTOR) & WHOLE) >> 40) % runs.size)
            if at and not odd and not self.before[at] & self.bits[self.typed[at - 1]]:
                odd = at - 1
        return odd

    def lasts(self, at: int, edits: int) -> int:
        """The letters with which an edit may end before `at`, if it leaves so many `edits`."""
        return self.before[at] if self.filtering and not edits else ANY_PEEK

    def tighten(self, bound: float) -> None:
        self.bound = max(min(self.bound, bound), 0.0)
        self.limit = int(8 * self.bound)

    def walk_stores(self, edits: int) -> int:
        """A shard that cannot win is not opened."""
        self.sound, self.filtering = self.odd_run, self.looks_ahead
        for store in self.stores:
            home = store.homes[self.typed[0]]
            if home != STRANGE:
                self.shard = store.shard(home)
                self.walk(0, 0, 0, 0, edits, 0, 0)
            if edits:
                for number in range(len(store.least)):
                    if number != home and edits * self.channel.cheapest + store.least[number] <= self.limit:
                        self.shard = store.shard(number)
                        self.walk(0, 0, 0, 0, edits, 0, 0)
            self.sound, self.filtering = 0, False  # the runs say nothing of the other stores
        return 0

    def header(self, node: int) -> int:
        """`shard.cell(node)`, without a call to another module while the block is known to be sound."""
        if node >= self.shard.size or not self.shard.checked[node >> 12]:
            self.shard.need(node)
        return self.shard.cells[node]

    def may_err(self, at: int, edits: int, faults: int) -> bool:
        """Whether the walk can do anything at `at` but follow the typed letter."""
        if edits == 1 and faults & EDITED:
            return at + 2 > self.sound
        return edits > 0 or faults & (BY_EAR | EDITED) == BY_EAR

    def walk(self, node: int, at: int, depth: int, cost: int, edits: int, faults: int, due: int) -> int:
        """From `node`, `depth` letters deep, with `at` typed letters read. `due` holds a step's unspelt letters."""
        header = self.header(node)
        floor = cost + (header >> 8 & 255)
        if floor + edits * self.owed > self.limit or depth > LONGEST:
            return 0
        first = node + 1 + (header >> 16 & FINAL)
        last = first + (header & 255)
        peeks = header & 255 if header >> 16 & LOOKAHEADS else 0  # how far each edge's peek is from it
        kept = faults & ~JUST_OMITTED
        if header >> 16 & FINAL and not due and (at == self.length) != self.partial:
            self.record(entry_at(self.shard, node), depth, cost / 8.0, kept)

        wanted = due & 255 if due else self.typed[at]
        after = at if due else at + 1
        free = self.partial or self.may_err(after, edits, faults)
        sequel = self.bits[due >> 8 & 255] if due >> 8 else ANY_PEEK if free else self.bits[self.typed[after]]
        room = self.limit - cost - edits * self.owed
        lowest, highest = self.channel.first_twin[wanted], self.channel.last_twin[wanted]
        for edge in range(first, last):
            letter = self.shard.cells[edge] & 255
            if letter < lowest:
                continue
            if letter > highest:
                break
            peek = self.shard.cells[edge + peeks] if peeks else ANY_PEEK
            if not peek & sequel or peek & 255 > room:
                continue
            self.path[depth] = letter
            child = self.shard.cells[edge] >> 8
            if letter == wanted or wanted == ANY_LETTER:
                self.walk(child, after, depth + 1, cost, edits, kept, due >> 8)
            elif self.strict:
                pass
            elif self.channel.plain[letter] == wanted:
                self.walk(child, after, depth + 1, cost, edits, kept | MISSING, due >> 8)
            elif self.channel.plain[letter] == self.channel.plain[wanted]:
                toll = self.channel.substitutions[wanted << 8 | letter]
                self.walk(child, after, depth + 1, cost + toll, edits, kept | MISMARKED, due >> 8)

        if not due and self.may_err(at, edits, faults):
            if at < self.length:
                self.take_steps(node, first, last, at, depth, cost, floor, edits, kept)
            spare = edits - (at < self.sound)
            if spare > 0 and floor + self.channel.cheapest + (edits - 1) * self.owed <= self.limit:
                self.try_letters(first, last, peeks, at, depth, cost, floor - cost, edits - 1, faults)
        return 0

    def try_letters(
        self, first: int, last: int, peeks: int, at: int, depth: int, cost: int, least: int, edits: int, faults: int
    ) -> int:
        """Take each edge as a letter that was left out, and as one that was mistyped."""
        # Errors come in bunches, so a word's second is cheaper than its first, and a gap tends to go on.
        discount = self.channel.second_edit if faults & (EDITED | BY_EAR) else 0
        substituting = self.channel.edge_cost(SUBSTITUTION, at == 0, at + 1 == self.length) - discount
        omitting = self.channel.edge_cost(OMISSION, depth == 0, at == self.length) - discount
        omitting -= self.channel.longer_gap if faults & JUST_OMITTED else 0
        typed, before = self.typed[at], self.path[depth - 1] if depth else 0
        cheapest, faults = self.channel.cheapest, faults & ~JUST_OMITTED | EDITED
        room = self.limit - cost - edits * self.owed
        if_omitted = ANY_PEEK if self.may_err(at, edits, faults) else self.bits[typed]
        if_substituted = ANY_PEEK if self.may_err(at + 1, edits, faults) else self.bits[self.typed[at + 1]]
        omissible = self.lasts(at, edits)
        substitutes = self.lasts(at + 1, edits) if at < self.length else 0
        for edge in range(first, last):
            letter = self.shard.cells[edge] & 255
            if not self.bits[letter] & (omissible | substitutes):
                continue
            peek = self.shard.cells[edge + peeks] if peeks else ANY_PEEK | least
            spare = room - (peek & 255)
            if spare < cheapest:
                continue
            child = self.shard.cells[edge] >> 8
            toll = max(omitting + self.channel.omissions[before << 8 | letter], cheapest)
            if toll <= spare and peek & if_omitted and self.bits[letter] & omissible:
                self.path[depth] = letter
                self.walk(child, at, depth + 1, cost + toll, edits, faults | JUST_OMITTED, 0)
            toll = max(substituting + self.channel.substitutions[typed << 8 | letter], cheapest)
            if toll <= spare and peek & if_substituted and self.bits[letter] & substitutes and letter != typed:
                self.path[depth] = letter
                self.walk(child, at + 1, depth + 1, cost + toll, edits, faults, 0)
        return 0

    def take_steps(
        self, node: int, first: int, last: int, at: int, depth: int, cost: int, floor: int, edits: int, faults: int
    ) -> int:
        if self.step_counts[at] < 0:
            self.list_steps(at)
        discount = self.channel.second_edit if faults & (EDITED | BY_EAR) else 0
        step = at * STEPS_A_LETTER * STEP
        letters = 0  # the node's, as in a peek, once a step is cheap enough to need them
        for _ in range(self.step_counts[at]):
            kind, toll = self.steps[step + FAULTS], self.steps[step + TOLL]
            if kind & faults & BY_EAR:
                left, toll = edits, max(toll - self.channel.second_by_ear, 8)
            else:
                left = edits - self.steps[step + EDITS]
                toll = max(toll - discount, self.steps[step + EDITS] * self.channel.cheapest)
            after = at + self.steps[step + SIZE]
            spare = left - (after <= self.sound and (faults | kind) & EDITED != 0)
            if spare >= 0 and floor + toll + left * self.owed <= self.limit:
                meant = self.steps[step + MEANT]
                letters = letters or self.letters_of(first, last)
                ending = self.steps[step + ENDING] or (self.path[depth - 1] if depth else ANY_LETTER)
                fits = self.bits[ending] & self.lasts(after, left if (faults | kind) & EDITED else 1)
                if fits and letters & self.bits[meant & 255]:
                    self.walk(node, after, depth, cost + toll, left, faults | kind, meant)
            step += STEP
        return 0

    def letters_of(self, first: int, last: int) -> int:
        """The bits of these edges' letters, and that of letter 0, which a step has if it spells nothing."""
        letters = self.bits[0]
        for edge in range(first, last):
            letters |= self.bits[self.shard.cells[edge] & 255]
        return letters

    def list_steps(self, at: int) -> None:
        """An extra letter, swapped letters and the substring rules that fit the typed word at `at`."""
        channel, left = self.channel, self.length - at
        this, following = self.typed[at], self.typed[at + 1]
        before = self.typed[at - 1] if at else 0
        self.step_counts[at] = 0
        extra = min(channel.extras_after[before << 8 | this], channel.extras_before[this << 8 | following])
        extra += channel.edge_cost(EXTRA, at == 0, left == 1)
        self.add_step(at, 1, 0, extra, 1, EDITED)
        if left > 1:
            swap = channel.swaps[this << 8 | following] + channel.edge_cost(SWAP, at == 0, left == 2)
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
                self.add_step(at, size, channel.rules[3 * rule + 1], details & 255, 1, details >> 16)

    def add_step(self, at: int, size: int, meant: int, toll: int, edits: int, faults: int) -> None:
        if self.step_counts[at] < STEPS_A_LETTER:
            step = (at * STEPS_A_LETTER + self.step_counts[at]) * STEP
            self.step_counts[at] += 1
            self.steps[step + SIZE], self.steps[step + MEANT], self.steps[step + TOLL] = size, meant, toll
            self.steps[step + EDITS], self.steps[step + FAULTS] = edits, faults
            while meant >> 8:
                meant >>= 8
            self.steps[step + ENDING] = meant  # its last letter

    def record(self, entry: int, depth: int, cost: float, faults: int) -> None:
        total = cost + cost_of(entry)
        if total > self.bound:
            return
        doubtful = faults & MISSING or capital_of(entry) == NAME or flags_of(entry) & UNLISTED
        self.best = min(self.best, total + (self.channel.doubtful if doubtful else 0.0))
        self.tighten(self.best + self.beam)
        text = self.word
        if faults or depth != self.length:
            for at in range(depth):
                self.spelt_points[at + 1] = self.points[self.path[at]]
            self.spelt_points[0] = 0xFEFF  # says the byte order
            text = self.spelt[: 4 * depth + 4].decode("utf-32")
        key = hash_of(text)
        for match in self.found:
            if match.key == key:
                if cost >= match.channel:
                    return
                break
        else:
            match = Match.__new__(Match)
            self.found.append(match)
        match.text, match.key, match.entry, match.channel, match.faults = text, key, entry, cost, faults
