"""What the whole input says about its words: how often each occurs, and whether it stands in the input's code.

A word that recurs is likelier a term, and a fix that the input uses elsewhere is likelier right. The survey knows no
language: it counts hashes. It also keeps a sample of the words, from which a method can tell how careful the writer is.

Its size is bounded, and it depends only on the text and its order, never on how that was buffered or shared out.
"""

from array import array

from spellcorr.storage.hashed import hash_of, mix
from spellcorr.text.marks import FILL
from spellcorr.text.scanner import scan
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import LOWER, SHAPE, WORD

SEED = hash_of("")
MOST_SLOTS = 1 << 20  # 8 MB. When three quarters are taken, new words are no longer counted.
# The low bits of a cell. The others are those of the word's hash.
COUNT, AS_NAME, IN_CODE, DATA = 0x3FFF, 0x4000, 0x8000, 0xFFFF
SAMPLE = 400  # so many distinct words are all sampled; then half as many each time that their number doubles
SHORTEST_NAME = 3  # letters in a word of code

# Which words that stand alone between blank lines are taken to be asked about, and so get their best guess.
NOT_ASKED, LOWER_CASE_ASKED, ALL_ASKED = range(3)


class Survey:
    """`add` every passage before any is checked. One that is `growing` is added to by the method, a line at a time."""

    def __init__(self, growing: bool = False, asked: int = NOT_ASKED) -> None:
        self.growing, self.asked = growing, asked
        self.cells = array("Q", [0]) * 16
        self.sieve = bytearray(8)  # four bits for each cell
        self.words = self.distinct = self.filled = 0  # running words, and the different ones without and with code
        self.sample: list[tuple[str, int]] = []  # lower-case words, each with how many it stands for
        self.code: list[tuple[int, int]] = []  # of a growing one: the places and cells still to come, last first

    def add(self, prose: str) -> None:
        """A whole passage, with the code that was expected in it."""
        tokens = scan(prose, 0, 0)
        self.add_tokens(tokens, 0, tokens.size)
        self.add_code(len(prose))

    def expect(self, source: str, prose: str, offset: int) -> None:
        """Find the words of a passage's code: the letters that its prose hides. It will be checked at `offset`."""
        self.add_code(1 << 62)
        if source is prose:
            return
        key, length, small = SEED, 0, False
        for at in range(len(source) + 1):
            letter = source[at] if at < len(source) and prose[at] < FILL else " "
            if length and not (letter.isalpha() and not (small and letter.isupper())):  # camelCase is two words
                # A word with diacritics is rather of a comment, which may have the errors that the prose has.
                if length >= SHORTEST_NAME and source[at - length : at].isascii():
                    flags = IN_CODE if is_in_address(source, at - length, at) else IN_CODE | AS_NAME
                    self.code.append((offset + at - length, key >> 16 << 16 | flags))
                key, length = SEED, 0
            if letter.isalpha():
                small = letter.islower()
                key, length = mix(key, ord(letter) if small else small_letter(letter)), length + 1
        self.code.reverse()

    def add_code(self, until: int) -> None:
        while self.code and self.code[len(self.code) - 1][0] < until:
            cell = self.code.pop()[1]
            slot = self.slot_to_fill(cell)
            if slot >= 0:
                self.cells[slot] |= cell & DATA

    def add_tokens(self, tokens: Tokens, first: int, end: int) -> None:
        for token in range(first, end):
            if tokens.traits(token) & WORD:
                self.words += 1
                slot = self.slot_to_fill(tokens.key(token))
                if slot >= 0 and self.cells[slot] & COUNT < COUNT:
                    self.cells[slot] += 1
                    if self.cells[slot] & COUNT == 1:
                        self.consider(tokens, token)

    def add_line(self, tokens: Tokens, first: int, end: int) -> None:
        """To a growing one, with the code up to its end."""
        self.add_tokens(tokens, first, end)
        self.add_code(tokens.end(end - 1))

    def consider(self, tokens: Tokens, token: int) -> None:
        """Sample a word that is met for the first time."""
        self.distinct += 1
        weight = 1
        while weight * SAMPLE < self.distinct:
            weight *= 2
        if tokens.traits(token) & SHAPE == LOWER and not tokens.key(token) >> 8 & (weight - 1):
            self.sample.append((tokens.form(token), weight))

    def count(self, key: int) -> int:
        return self.cells[self.slot_for(key)] & COUNT

    def has(self, key: int) -> bool:
        """In prose or in code. The sieve fits the processor's cache, and rules out most absent words."""
        sifted = self.sieve[key >> 43 & (len(self.sieve) - 1)] >> (key >> 40 & 7) & 1
        return sifted != 0 and self.cells[self.slot_for(key)] != 0

    def sift(self, key: int) -> None:
        self.sieve[key >> 43 & (len(self.sieve) - 1)] |= 1 << (key >> 40 & 7)

    def in_code(self, key: int) -> bool:
        return self.cells[self.slot_for(key)] & IN_CODE != 0

    def is_name(self, key: int) -> bool:
        """Whether it stands in code, and not just in an address or an anchor, which drop diacritics and capitals."""
        return self.cells[self.slot_for(key)] & AS_NAME != 0

    def slot_for(self, key: int) -> int:
        mask = len(self.cells) - 1
        slot = key >> 16 & mask
        while self.cells[slot] and (self.cells[slot] ^ key) > DATA:
            slot = (slot + 1) & mask
        return slot

    def slot_to_fill(self, key: int) -> int:
        """The word's slot, or -1 if it is new and there is no room."""
        slot = self.slot_for(key)
        if self.cells[slot]:
            return slot
        if 4 * self.filled >= 3 * len(self.cells):
            if len(self.cells) == MOST_SLOTS:
                return -1
            self.grow()
            slot = self.slot_for(key)
        self.cells[slot], self.filled = key >> 16 << 16, self.filled + 1
        self.sift(key)
        return slot

    def grow(self) -> None:
        old, self.cells = self.cells, array("Q", [0]) * (4 * len(self.cells))
        self.sieve = bytearray(len(self.cells) // 2)
        for slot in range(len(old)):
            if old[slot]:
                self.sift(old[slot])
                self.cells[self.slot_for(old[slot])] = old[slot]

    def __reduce__(self) -> tuple[object, ...]:
        counts = self.words, self.distinct, self.filled
        return (
            type(self),
            (self.growing, self.asked),
            (bytes(self.cells), bytearray(self.sieve), counts, self.sample, self.code),
        )

    def __setstate__(
        self, state: tuple[bytes, bytearray, tuple[int, int, int], list[tuple[str, int]], list[tuple[int, int]]]
    ) -> None:
        cells, self.sieve, (self.words, self.distinct, self.filled), self.sample, self.code = state
        self.cells = array("Q", cells)


def is_in_address(source: str, start: int, end: int) -> bool:
    return (start > 0 and source[start - 1] in "-/#") or (end < len(source) and source[end] in "-/")


def small_letter(letter: str) -> int:
    return ord(letter) + 32 if "A" <= letter <= "Z" else ord(letter.lower()[0])
