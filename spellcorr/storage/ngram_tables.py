"""The tables of `bigrams.bin`, read on demand.

    vocabulary   hashed: a word -> the cost of backing off after it, in eighths of a nat. Its slot is the word's id.
    shares       for each id, the cost of its share of first words, in eighths of a nat
    rows         for each id, the cell where its followers start; then the end of the last
    followers    in order of id: the id (high bits) | the cost of its discounted probability, of 32 nats (`bits` bits)
    continuations  for each id, the log ratio of its Kneser-Ney lower-order probability to its prior, as below;
                 `rest` is the same, in nats, for the words with no id

With grammar classes, three more hold log ratios, as bytes of eighths of a nat around 128:

    pairs        [a][b]: P(b | a) / P(b)
    triples      hashed: a, b, c -> P(c | a b) / P(c | b)
    backoffs     [a][b]: the same for every c that is not in `triples`
"""

from cython.cimports.libc.math import exp

from spellcorr.storage.hashed import hash_of, mix, slot_of, value_of
from spellcorr.storage.table import TableFile


class WordBigrams:
    def __init__(self, file: TableFile) -> None:
        self.vocabulary = file.table("vocabulary")
        self.shares = file.table("shares")
        self.rows = file.table("rows")
        self.followers = file.table("followers")
        self.bits: int = file.meta["bits"]
        self.continuations = file.table("continuations") if "continuations" in file else None
        self.rest: float = file.meta.get("rest", 0.0)

    def id_of(self, word: str) -> int:
        """-1 for a word that is in no bigram."""
        return self.id_by_hash(hash_of(word))

    def id_by_hash(self, key: int) -> int:
        return slot_of(self.vocabulary, key)

    def backoff_cost(self, first: int) -> float:
        """Minus the log of the probability that is left after `first` for unseen followers."""
        return (self.vocabulary.cell(first) & 255) / 8.0 if first >= 0 else 0.0

    def continuation(self, word: int) -> float:
        if word < 0 or self.continuations is None:
            return self.rest
        return (self.continuations.octet(word) - 128) / 8.0

    def share(self, first: int) -> float:
        return exp(-self.shares.octet(first) / 8.0)

    def seconds(self, first: int) -> list[int]:
        """The ids of the words that were seen after `first`."""
        return [self.followers.cell(at) >> self.bits for at in range(self.rows.cell(first), self.rows.cell(first + 1))]

    def probability(self, first: int, second: int) -> float:
        """The discounted P(second | first); 0 for an unseen pair."""
        if first < 0 or second < 0:
            return 0.0
        low, high = self.rows.cell(first), self.rows.cell(first + 1)
        while low < high:
            middle = (low + high) >> 1
            cell = self.followers.cell(middle)
            if cell >> self.bits == second:
                return exp(-32.0 * (cell - (second << self.bits)) / (1 << self.bits))
            if cell >> self.bits < second:
                low = middle + 1
            else:
                high = middle
        return 0.0


def triple_key(first: int, second: int, third: int) -> int:
    return mix(mix(first, second << 12), third)


class ClassTrigrams:
    def __init__(self, file: TableFile) -> None:
        self.count: int = file.meta["classes"]
        self.pairs = file.table("pairs")
        self.triples = file.table("triples")
        self.backoffs = file.table("backoffs")

    def pair_gain(self, first: int, second: int) -> float:
        return (self.pairs.octet(first * self.count + second) - 128) / 8.0

    def triple_gain(self, first: int, second: int, third: int) -> float:
        value = value_of(self.triples, triple_key(first, second, third))
        if value < 0:
            value = self.backoffs.octet(first * self.count + second)
        return (value - 128) / 8.0
