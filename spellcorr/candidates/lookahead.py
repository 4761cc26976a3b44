"""The search's other end. After its last error a word goes on as typed, so the typed ending says where that error can
be, which letter it can leave, and how cheap the word can be. Nearly all errors are ruled out by that, untried.

Both tables are in `language.bin`, and know letters without their diacritics.

    tails   the words that cost less than the setting `rarest_common`, backwards, as one shard of a store. Walked from
            the typed word's end, it is exact, and knows costs (after Mihov and Schulz, 2004).
    runs    for all words, which backwards would take too much room. Hashed: RUN letters, padded with 0 past a word's
            end -> the letters that come before them in any word, as the bits of a peek
"""

from array import array

from spellcorr.candidates.edits import Edits
from spellcorr.storage.store import LONGEST, edges_of
from spellcorr.storage.table import Table

RUN = 4
RUN_LETTERS, SCATTER, WHOLE = 256**RUN - 1, 0x9E3779B97F4A7C15, 2**64 - 1


def run_cell(run: int, size: int) -> int:
    return (((run * SCATTER) & WHOLE) >> 40) % size


class Lookahead:
    """What the ending from each place of one typed word allows. `bits` are each letter's in a peek."""

    def __init__(self, runs: Table, tails: Table | None, plain: bytes, bits: array[int]) -> None:
        self.runs, self.tails, self.plain, self.bits = runs, tails, plain, bits
        self.before = array("I", [0]) * (LONGEST + 8)  # the letters that may come before it
        self.least = array("i", [0]) * (LONGEST + 8)  # the least cost of a word that has it
        self.odd_place = 0  # of the last typed letter that cannot come before what follows it: an error is not over yet

    def allow_all(self, typed: Edits) -> None:
        run, self.odd_place = 0, 0
        for at in range(typed.length, -1, -1):
            run = (run << 8 | self.plain[typed.letters[at]]) & RUN_LETTERS
            self.before[at], self.least[at] = self.runs.cell(run_cell(run, self.runs.size)), 0
            if at and not self.odd_place and not self.before[at] & self.bits[typed.letters[at - 1]]:
                self.odd_place = at - 1

    def allow_common(self, tails: Table, typed: Edits, dearest: int) -> None:
        """Just the common words that cost at most `dearest`."""
        node, self.odd_place = 0, 0
        for at in range(typed.length, -1, -1):
            letters = 0
            if node >= 0:
                header, wanted = tails.cell(node), self.plain[typed.letters[at - 1]] if at else 0
                first, end = edges_of(node, header)
                node, self.least[at] = -1, header >> 8 & 255
                for edge in range(first, end):
                    letter, child = tails.cells[edge] & 255, tails.cells[edge] >> 8
                    if dearest > 255 or tails.cell(child) >> 8 & 255 <= dearest:
                        letters |= self.bits[letter]
                        node = child if letter == wanted else node
                self.odd_place = at - 1 if at and node < 0 else 0
            self.before[at] = letters
