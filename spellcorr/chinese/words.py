"""Cuts a sentence into its likeliest words, and says how much likelier a rewritten sentence's words are."""

from array import array

from spellcorr.chinese.script import is_han
from spellcorr.chinese.sentence import ROOM, Sentence
from spellcorr.storage.hashed import value_of
from spellcorr.storage.hashed_store import HashedStore

LONGEST = 4  # characters in a word; longer ones are read as their parts
LONGEST_WORD = LONGEST
ABSENT = 1000.0


class Words:
    """`forward[i]` is the least cost of the symbols before place i, and `backward[i]` that of the rest."""

    def __init__(self, store: HashedStore, sentence: Sentence, lone: float) -> None:
        self.lone = lone  # the cost of a character that is no word
        self.store, self.sentence = store, sentence
        self.taught: dict[int, float] = {}  # the costs of the user's words, by hash
        self.forward = array("d", [0.0]) * (ROOM + 1)
        self.backward = array("d", [0.0]) * (ROOM + 1)
        self.spans = array("d", [0.0]) * (ROOM * LONGEST_WORD)
        self.start = self.end = 0  # of the word that `through` found
        self.word_cost = 0.0

    def cost(self, start: int, end: int) -> float:
        first = self.sentence.points[start]
        if not is_han(first):
            return 0.0 if end == start + 1 else ABSENT
        key = self.sentence.key(start, end)
        value = value_of(self.store.shard(first), key)
        cost = value / 8.0 if value >= 0 else self.lone if end == start + 1 else ABSENT
        if self.taught and key in self.taught:
            cost = min(cost, self.taught[key])
        return cost

    def read(self) -> None:
        size = self.sentence.size
        self.backward[size] = 0.0
        for start in range(size - 1, 0, -1):
            best = 1e9
            for end in range(start + 1, min(start + LONGEST_WORD, size) + 1):
                cost = self.spans[start * LONGEST_WORD + end - start - 1] = self.cost(start, end)
                best = min(best, cost + self.backward[end])
            self.backward[start] = best
        for end in range(2, size + 1):
            best = 1e9
            for start in range(max(end - LONGEST_WORD, 1), end):
                best = min(best, self.forward[start] + self.spans[start * LONGEST_WORD + end - start - 1])
            self.forward[end] = best

    def total(self) -> float:
        return self.backward[1]

    def is_edge(self, place: int) -> bool:
        """Whether the likeliest words are cut before this place."""
        return self.forward[place] + self.backward[place] <= self.backward[1]

    def through(self, first: int, last: int) -> float:
        """The gain over the sentence as it was read, if `first:last` as it is now lies within one word."""
        best = 1e9
        for start in range(max(last - LONGEST_WORD, 1), first + 1):
            for end in range(last, min(start + LONGEST_WORD, self.sentence.size) + 1):
                cost = self.cost(start, end)
                total = self.forward[start] + cost + self.backward[end]
                if total < best:
                    best, self.start, self.end, self.word_cost = total, start, end, cost
        return max(self.backward[1] - best, -30.0)
