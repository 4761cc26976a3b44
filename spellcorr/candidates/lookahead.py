"""Rules out a word's last error without following it through the trie. After that error the word goes on as typed.

Both tables are in `language.bin`, and know letters without their diacritics.

    runs     hashed: RUN letters, padded with 0 past a word's end -> the letters that come before them in any stored
             word, as the bits of a peek
    common   a Bloom filter of the words that cost less than the setting `rarest_common`: three bits of one cell each

`runs` costs a lookup for each typed letter, and then one bit rules out most errors. `common` costs a lookup for each
error that is left, and rules out nearly all the wrong ones. Its hash is a polynomial, so that of any beginning joins
that of any ending in one step.
"""

from array import array

from spellcorr.candidates.edits import Edits
from spellcorr.storage.store import LONGEST
from spellcorr.storage.table import Table

RUN = 4
RUN_LETTERS, SCATTER, WHOLE = 256**RUN - 1, 0x9E3779B97F4A7C15, 2**64 - 1


def run_cell(run: int, size: int) -> int:
    return (((run * SCATTER) & WHOLE) >> 40) % size


def extended(key: int, letter: int) -> int:
    """The hash of some letters and one more."""
    return ((key + letter) * SCATTER) & WHOLE


def filter_cell(key: int, size: int) -> int:
    return ((key >> 32) * size) >> 32


def filter_bits(key: int) -> int:
    return 1 << (key >> 27 & 31) | 1 << (key >> 22 & 31) | 1 << (key >> 17 & 31)


class Lookahead:
    """What follows each place of one typed word. `bits` are each letter's in a peek."""

    def __init__(self, runs: Table, common: Table | None, plain: bytes, bits: array[int]) -> None:
        self.runs, self.common, self.plain, self.bits = runs, common, plain, bits
        self.before = array("I", [0]) * (LONGEST + 8)  # the letters that may come before each typed one
        self.endings = array("Q", [0]) * (LONGEST + 8)  # the hash of the letters from there on
        self.shifts = array("Q", [0]) * (LONGEST + 8)  # what those letters multiply the hash of a beginning by
        self.odd_place = 0  # of the last typed letter that cannot come before what follows it: an error is not over yet

    def read(self, typed: Edits) -> None:
        run, ending, shift, self.odd_place = 0, 0, 1, 0
        for at in range(typed.length, -1, -1):
            letter = self.plain[typed.letters[at]]
            run = (run << 8 | letter) & RUN_LETTERS
            self.before[at] = self.runs.cell(run_cell(run, self.runs.size))
            if at and not self.odd_place and not self.before[at] & self.bits[typed.letters[at - 1]]:
                self.odd_place = at - 1
            if at < typed.length:
                shift = (shift * SCATTER) & WHOLE
                ending = (ending + letter * shift) & WHOLE
            self.endings[at], self.shifts[at] = ending, shift

    def ends_common_word(self, beginning: int, at: int) -> bool:
        """Whether the letters of this hash, and then those typed from `at` on, may be a common word."""
        common = self.common
        if common is None:
            return True
        key = (beginning * self.shifts[at] + self.endings[at]) & WHOLE
        cell, bits = filter_cell(key, common.size), filter_bits(key)
        if not common.checked[cell >> 12]:
            common.need(cell)
        return common.cells[cell] & bits == bits
