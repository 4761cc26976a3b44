"""Finds the words that a typed word may be, by a branch-and-bound walk of the store's tries.

The idea is in `walk`. It follows the typed letters, with any diacritics, and at each place also tries an error: a
letter left out or mistyped (`try_letters`), or one of `edits.py` (`try_edits`). So it finds what diacritic variants,
edits1 and edits2 would, without generating them. The rest is shortcuts:

    bound        A branch is dropped once its errors plus the likeliest word below cost more than the bound, and each
                 word found tightens the bound.
    passes       The likeliest kinds of word are sought first, which leaves little room for the others: common words
                 one error away; and unless one of those is near enough, rare ones, then common ones with more errors.
    debt         A pass need not find what the passes before did. So it counts on making all of its errors.
    peeks        A wide node tells its children's least costs and letters, so most children are never read.
    lookahead    A search from the word's other end rules out nearly every wrong last error: see `lookahead.py`.

Inside the walk a cost is a whole number of eighths of a nat. An edit's `due` letters are still to be spelt.
"""

from array import array

import cython

from spellcorr.candidates.channel import (
    ANY_LETTER,
    BY_EAR,
    EDITED,
    EDITS_A_PLACE,
    LONGEST_RULE,
    MISMARKED,
    MISSING,
    OMISSION,
    SUBSTITUTION,
    Channel,
)
from spellcorr.candidates.edits import Edit, Edits
from spellcorr.candidates.lookahead import Lookahead
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import (
    FINAL,
    LONGEST,
    LOOKAHEADS,
    NAME,
    STRANGE,
    UNLISTED,
    Store,
    capital_of,
    child_of,
    cost_of,
    entry_at,
    flags_of,
    sequels_at,
)
from spellcorr.storage.table import TableFile

JUST_OMITTED = 16  # among the faults, for one step of the walk
ANY_PEEK = 0xFFFFFF00  # stands in where a node has no peeks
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
    sequels: int  # as `Store.sequels` has them


class Search:
    """Not to be shared between threads. The stores have one alphabet. `tables` are the first one's lookahead."""

    def __init__(self, stores: list[Store], channel: Channel, tables: TableFile | None = None) -> None:
        self.stores, self.channel, self.typed = stores, channel, Edits(stores[0], channel)
        self.points = array("I", map(ord, ("\0" + stores[0].alphabet).ljust(256, "\0")))
        # Each letter's bit in a peek. Letter 0 is the end of a word.
        buckets = [1 << 31, *(256 << bucket for bucket in stores[0].meta["buckets"])]
        self.bits = array("I", buckets + [0] * (ANY_LETTER - len(buckets)) + [ANY_PEEK, 0])
        self.lookahead, self.rare = None, 0
        self.best, self.beam, self.limit = UNBOUNDED, UNBOUNDED, 0
        if tables is not None:
            self.rare = round(8 * tables.meta.get("rarest_common", 0))
            tails = tables.table("tails") if self.rare else None
            self.lookahead = Lookahead(tables.table("runs"), tails, channel.plain, self.bits)
        self.path = array("i", [0]) * (LONGEST + 8)
        self.spelt = bytearray(4 * (LONGEST + 8))
        self.spelt_points = memoryview(self.spelt).cast("I")

    def variants(self, word: str, beam: float = UNBOUNDED) -> list[Match]:
        """The words that differ from `word` only in diacritics, itself included."""
        if self.start(word, UNBOUNDED, beam, False):
            self.walk_stores(0, None)
        return self.found

    def heads(self, word: str, bound: float) -> list[Match]:
        """The same for each shorter beginning of `word`."""
        if self.start(word, bound, UNBOUNDED, False):
            self.partial = True
            self.walk_stores(0, None)
        return self.found

    def near(self, word: str, edits: int, beam: float = UNBOUNDED) -> list[Match]:
        """The words within `edits` plain edits: no rules, and a diacritic is a letter like any other."""
        if self.start(word, UNBOUNDED, beam, False):
            self.strict = True
            self.walk_stores(edits, None)
        return self.found

    def find(self, word: str, bound: float, beam: float, most: int, further: float = UNBOUNDED) -> list[Match]:
        """The words up to `most` errors away that cost at most `bound`, and about `beam` more than the best.

        A word with more than one error, or a rare one, costs at most `further`. Errors by ear may be any number.
        """
        if not self.start(word, bound, beam, True):
            return self.found
        self.walk_stores(1, self.lookahead)
        for errors in range(2, most + 1 if self.best > self.channel.near_enough else 0):
            self.beam *= self.channel.further_beam
            self.tighten(min(self.best + self.beam, further))
            if errors == 2 and self.rare:
                self.seek_rare_words()
            self.debt = self.channel.cheapest
            self.walk_stores(errors, self.lookahead)
        return self.found

    def seek_rare_words(self) -> None:
        if self.rare + self.channel.cheapest <= self.limit:
            self.least = self.rare
            self.walk_stores(1, self.lookahead)
            self.least = 0

    def start(self, word: str, bound: float, beam: float, with_rules: bool) -> bool:
        """Returns False if no word can be that long."""
        self.found: list[Match] = []
        if len(word) > LONGEST:
            return False
        self.word, self.length, self.strict, self.partial = word, len(word), False, False
        self.typed.read(word, with_rules)
        self.debt = self.least = 0  # what each error still to be made costs at least, and each word sought
        self.best, self.bound, self.beam = UNBOUNDED, UNBOUNDED, beam
        self.tighten(bound)
        return True

    def tighten(self, bound: float) -> None:
        self.bound = max(min(self.bound, bound), 0.0)
        self.limit = int(8 * self.bound)

    def walk_stores(self, errors: int, lookahead: Lookahead | None) -> int:
        if lookahead is not None:
            if lookahead.tails is None or self.least:
                lookahead.allow_all(self.typed)
            else:
                lookahead.allow_common(lookahead.tails, self.typed, self.limit - errors * self.channel.cheapest)
        for store in self.stores:
            self.store, self.shard = store, store.root
            self.ahead, self.sound = lookahead, 0 if lookahead is None else lookahead.odd_place
            self.dearest = self.rare if lookahead is not None and self.rare > self.least else 256
            if errors:
                self.walk(0, 0, 0, 0, errors, 0, 0)
            elif store.homes[self.typed.letters[0]] != STRANGE:
                self.shard = store.shard(store.homes[self.typed.letters[0]])
                self.walk(0, 0, 0, 0, 0, 0, 0)
            if self.least:
                break
            lookahead = None  # it knows nothing of the other stores
        return 0

    def enter_shard(self, at: int, cost: int, errors: int, faults: int, due: int) -> int:
        """Go on from the store's root into the shard of the first letter. One that cannot win is never opened."""
        self.shard = self.store.shard(self.store.homes[self.path[0]])
        node = child_of(self.shard, 0, self.path[0])
        if node > 0:
            self.walk(node, at, 1, cost, errors, faults, due)
        self.shard = self.store.root
        return 0

    def walk(self, node: int, at: int, depth: int, cost: int, errors: int, faults: int, due: int) -> int:
        """From `node`, `depth` letters deep, with `at` typed letters read and so many `errors` left to make."""
        if depth and not node:
            return self.enter_shard(at, cost, errors, faults, due)
        header = self.header(node)
        least, room = header >> 8 & 255, self.limit - cost - self.debt_of(errors, faults)
        if max(least, self.least) > room or least >= self.dearest or depth > LONGEST:
            return 0
        if header >> 16 & FINAL and not due and (at == self.length) != self.partial:
            self.record(node, depth, cost / 8.0, faults & ~JUST_OMITTED)
        first = node + 1 + (header >> 16 & FINAL)
        last = first + (header & 255)
        peeks = header & 255 if header >> 16 & LOOKAHEADS else 0  # how far each edge's peek is from it

        wanted, after = due & 255 if due else self.typed.letters[at], at if due else at + 1
        for edge in range(self.first_edge(first, last, self.channel.first_twin[wanted]), last):
            letter = self.shard.cells[edge] & 255
            if letter > self.channel.last_twin[wanted]:
                break
            fault = 0 if letter == wanted or wanted == ANY_LETTER else self.diacritic_fault(wanted, letter)
            if fault < 0 or (peeks and not self.may_go_on(edge + peeks, room, after, errors, faults, due >> 8)):
                continue
            extra = self.channel.substitutions[wanted << 8 | letter] if fault == MISMARKED else 0
            child, self.path[depth] = self.shard.cells[edge] >> 8, letter
            self.walk(child, after, depth + 1, cost + extra, errors, faults & ~JUST_OMITTED | fault, due >> 8)

        if not due and self.may_err(at, errors, faults):
            least = max(least, self.least)
            if at < self.length and (errors > 1 or self.debt or at + LONGEST_RULE > self.sound):
                self.try_edits(node, first, last, at, depth, cost, least, errors, faults & ~JUST_OMITTED)
            cheapest = cost + least + self.channel.cheapest + (errors - 1) * self.debt
            if errors > (at < self.sound) and cheapest <= self.limit:
                self.try_letters(first, last, peeks, at, depth, cost, least, errors - 1, faults)
        return 0

    def try_letters(
        self,
        first: int,
        last: int,
        peeks: int,
        at: int,
        depth: int,
        cost: int,
        least: int,
        errors: int,
        faults: int,
    ) -> int:
        """Take each edge as a letter that was left out, and as one that was mistyped. That leaves so many `errors`."""
        # Errors come in bunches, so a word's second is cheaper than its first, and a gap tends to go on.
        discount = self.channel.second_edit if faults & (EDITED | BY_EAR) else 0
        substituting = self.channel.edge_cost(SUBSTITUTION, at == 0, at + 1 == self.length) - discount
        omitting = self.channel.edge_cost(OMISSION, depth == 0, at == self.length) - discount
        omitting -= self.channel.longer_gap if faults & JUST_OMITTED else 0
        typed, before = self.typed.letters[at], self.path[depth - 1] if depth else 0
        cheapest, faults = self.channel.cheapest, faults & ~JUST_OMITTED | EDITED
        room = self.limit - cost - errors * self.debt
        if_omitted, if_substituted = self.sequel(at, errors, faults), self.sequel(at + 1, errors, faults)
        omissible = self.last_letters(at, errors, room - cheapest)
        substitutes = self.last_letters(at + 1, errors, room - cheapest) if typed else 0
        if not omissible | substitutes:
            return 0
        for edge in range(first, last):
            letter = self.shard.cells[edge] & 255
            if not self.bits[letter] & (omissible | substitutes):
                continue
            peek = self.shard.cells[edge + peeks] if peeks else ANY_PEEK
            spare = room - max(peek & 255, least)
            if spare < cheapest:
                continue
            child, self.path[depth] = self.shard.cells[edge] >> 8, letter
            if peek & if_omitted and self.bits[letter] & omissible:
                extra = max(omitting + self.channel.omissions[before << 8 | letter], cheapest)
                if extra <= spare and self.last_letters(at, errors, room - extra):
                    self.walk(child, at, depth + 1, cost + extra, errors, faults | JUST_OMITTED, 0)
            if peek & if_substituted and self.bits[letter] & substitutes and letter != typed:
                extra = max(substituting + self.channel.substitutions[typed << 8 | letter], cheapest)
                if extra <= spare and self.last_letters(at + 1, errors, room - extra):
                    self.walk(child, at + 1, depth + 1, cost + extra, errors, faults, 0)
        return 0

    def try_edits(
        self,
        node: int,
        first: int,
        last: int,
        at: int,
        depth: int,
        cost: int,
        least: int,
        errors: int,
        faults: int,
    ) -> int:
        if self.typed.counts[at] < 0:
            self.typed.list_at(at)
        discount = self.channel.second_edit if faults & (EDITED | BY_EAR) else 0
        letters = 0  # the node's, as in a peek, once an edit is cheap enough to need them
        room = self.limit - cost - least
        final = errors == 1 and (faults & EDITED != 0 or not self.debt)  # any edit here is the word's last
        for number in range(at * EDITS_A_PLACE, at * EDITS_A_PLACE + self.typed.counts[at]):
            edit = self.typed.edits[number]
            if final and not self.may_be_last(edit, at, depth, self.limit - cost - self.channel.cheapest):
                continue
            if edit.faults & faults & BY_EAR:
                left, extra = max(errors - 1, 0), max(edit.cost - self.channel.second_by_ear, 8)
            else:
                left, extra = errors - edit.errors, max(edit.cost - discount, edit.errors * self.channel.cheapest)
            after, both = at + edit.size, faults | edit.faults
            if left < 0 or extra + self.debt_of(left, both) > room:
                continue
            if self.may_err(LONGEST, left, both) or self.may_be_last(edit, at, depth, self.limit - cost - extra):
                letters = letters or self.letters_of(first, last)
                if letters & self.bits[edit.meant & 255]:
                    self.walk(node, after, depth, cost + extra, left, both, edit.meant)
        return 0

    def first_edge(self, first: int, last: int, letter: int) -> int:
        """The first that is not before this letter."""
        while last - first > 4:
            middle = (first + last) >> 1
            first, last = (middle + 1, last) if self.shard.cells[middle] & 255 < letter else (first, middle)
        while first < last and self.shard.cells[first] & 255 < letter:
            first += 1
        return first

    def debt_of(self, errors: int, faults: int) -> int:
        """The least that so many more errors will cost. After one by ear, another may cost next to nothing."""
        return 0 if faults & (BY_EAR | EDITED) == BY_EAR else errors * self.debt

    def may_go_on(self, peek: int, room: int, at: int, errors: int, faults: int, due: int) -> bool:
        """Whether a child is cheap enough, and has the letter that comes next, by its peek."""
        sequel = self.bits[due & 255] if due else self.sequel(at, errors, faults)
        return self.shard.cells[peek] & 255 <= room and self.shard.cells[peek] & sequel != 0

    def diacritic_fault(self, typed: int, letter: int) -> int:
        """What it takes to read the typed letter as the other, or -1 if they differ by more than a diacritic."""
        if self.strict or self.channel.plain[letter] != self.channel.plain[typed]:
            return -1
        return MISSING if self.channel.plain[letter] == typed else MISMARKED

    def may_err(self, at: int, errors: int, faults: int) -> bool:
        """Whether the walk can do anything at `at` but follow the typed letter."""
        if errors == 1 and faults & EDITED:
            return at + 2 > self.sound
        return errors > 0 or (self.debt > 0 and faults & (BY_EAR | EDITED) == BY_EAR)

    def sequel(self, at: int, errors: int, faults: int) -> int:
        """The letters of which a node must have one, for the walk to go on from it at `at`."""
        return ANY_PEEK if self.partial or self.may_err(at, errors, faults) else self.bits[self.typed.letters[at]]

    def last_letters(self, at: int, errors: int, room: int) -> int:
        """Those with which an error may end before `at`, if it leaves so many `errors`, and `room` for the word."""
        if errors or self.ahead is None:
            return ANY_PEEK
        return self.ahead.before[at] if self.ahead.least[at] <= room else 0

    def may_be_last(self, edit: Edit, at: int, depth: int, room: int) -> bool:
        after, ending = at + edit.size, edit.ending or (self.path[depth - 1] if depth else 0)  # 0: at the start
        return after > self.sound and (not ending or self.bits[ending] & self.last_letters(after, 0, room) != 0)

    def letters_of(self, first: int, last: int) -> int:
        """The bits of these edges' letters, and that of letter 0, which an edit has if it spells nothing."""
        letters = self.bits[0]
        for edge in range(first, last):
            letters |= self.bits[self.shard.cells[edge] & 255]
        return letters

    def header(self, node: int) -> int:
        """`shard.cell(node)`, without a call to another module while the block is known to be sound."""
        if node >= self.shard.size or not self.shard.checked[node >> 12]:
            self.shard.need(node)
        return self.shard.cells[node]

    def record(self, node: int, depth: int, cost: float, faults: int) -> None:
        entry = entry_at(self.shard, node)
        total = cost + cost_of(entry)
        if total > self.bound:
            return
        doubtful = faults & MISSING or capital_of(entry) == NAME or flags_of(entry) & UNLISTED
        self.best = min(self.best, total + (self.channel.doubtful if doubtful else 0.0))
        self.tighten(self.best + self.beam)
        text = self.word if not faults and depth == self.length else self.spelling(depth)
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
        match.sequels = sequels_at(self.shard, node)

    def spelling(self, depth: int) -> str:
        """The letters of the path."""
        for at in range(depth):
            self.spelt_points[at + 1] = self.points[self.path[at]]
        self.spelt_points[0] = 0xFEFF  # says the byte order
        return self.spelt[: 4 * depth + 4].decode("utf-32")
