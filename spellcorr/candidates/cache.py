"""Remembers each typed word by the hash that the scan gave it, so that a word met again costs no text and no search."""

from spellcorr.candidates.word import Word

FIRST_SLOTS = 1 << 8


class WordCache:
    """A hash table with open addressing, at most half full."""

    def __init__(self, most: int) -> None:
        self.slots: list[Word | None] = [None] * FIRST_SLOTS
        self.most, self.count = most, 0

    def get(self, key: int, shape: int) -> Word | None:
        word = self.slots[self.slot_for(key, shape)]
        if word is not None:
            word.met_again = True
        return word

    def touch(self, key: int) -> bool:
        """Read both ends of the word that is likeliest to be the key's."""
        word = self.slots[key & (len(self.slots) - 1)]
        return word is not None and (word.foreignness > 0) ^ word.listed

    def slot_for(self, key: int, shape: int) -> int:
        mask = len(self.slots) - 1
        slot = key & mask
        while True:
            word = self.slots[slot]
            if word is None or (word.key == key and word.shape == shape):
                return slot
            slot = (slot + 1) & mask

    def add(self, word: Word) -> None:
        if self.count == self.most:
            self.refill(len(self.slots), self.most * 2 // 3)
        elif 2 * self.count == len(self.slots):
            self.refill(4 * len(self.slots), -1)
        self.slots[self.slot_for(word.key, word.shape)] = word
        self.count += 1

    def refill(self, size: int, most: int) -> None:
        """Keep all the words or else up to `most`, of those that were met again since the last time."""
        old, self.slots, self.count = self.slots, [None] * size, 0
        for word in old:
            if word is not None and (most < 0 or (self.count < most and word.met_again)):
                word.met_again = word.met_again and most < 0
                self.slots[self.slot_for(word.key, word.shape)] = word
                self.count += 1
