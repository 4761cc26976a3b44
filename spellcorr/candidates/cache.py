"""Remembers each typed word by the hash that the scan gave it, so that a word met again costs no text and no search."""

from spellcorr.candidates.word import Word

FIRST_SLOTS = 1 << 8
MOST_WORDS = 62_000  # about 20 MB


class WordCache:
    """A hash table with open addressing, at most half full."""

    def __init__(self) -> None:
        self.slots: list[Word | None] = [None] * FIRST_SLOTS
        self.count = 0

    def get(self, key: int, shape: int) -> Word | None:
        return self.slots[self.slot_for(key, shape)]

    def slot_for(self, key: int, shape: int) -> int:
        mask = len(self.slots) - 1
        slot = key & mask
        while True:
            word = self.slots[slot]
            if word is None or (word.key == key and word.shape == shape):
                return slot
            slot = (slot + 1) & mask

    def add(self, word: Word) -> None:
        if self.count == MOST_WORDS:
            self.refill(len(self.slots), MOST_WORDS // 3)
        elif 2 * self.count == len(self.slots):
            self.refill(4 * len(self.slots), -1)
        self.slots[self.slot_for(word.key, word.shape)] = word
        self.count += 1

    def refill(self, size: int, most: int) -> None:
        """Keep all the words or else up to `most`, of those that took a search: the others are quick to read again."""
        old, self.slots, self.count = self.slots, [None] * size, 0
        for word in old:
            if word is not None and (most < 0 or (self.count < most and word.unknown is not None)):
                self.slots[self.slot_for(word.key, word.shape)] = word
                self.count += 1
