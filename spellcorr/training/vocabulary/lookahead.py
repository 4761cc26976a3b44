"""Makes the tables of `candidates/lookahead.py`."""

from array import array
from collections.abc import Mapping

from spellcorr.candidates.lookahead import RUN, run_cell
from spellcorr.storage.store import LONGEST, pack_entry
from spellcorr.storage.store_writer import ShardWriter, buckets_of

MOST_RUN_BITS = 17
COST_STEP, DEAREST_TOLD = 2, 14  # a tail's cost is rounded down so far, which makes more subtrees equal


def lookahead_tables(costs: Mapping[str, float], rarest: float, alphabet: str, plain: str) -> dict[str, bytes]:
    """`costs` are those of all the stored words, and the common ones cost less than `rarest`."""
    coding = str.maketrans(alphabet, "".join(chr(alphabet.index(letter) + 1) for letter in plain))
    letters, buckets, least = set(alphabet), buckets_of(alphabet), dict[str, float]()
    for word, cost in costs.items():
        if letters.issuperset(word) and len(word) <= LONGEST:
            coded = word.translate(coding)
            least[coded] = min(least.get(coded, cost), cost)
    bits = [0, *(256 << bucket for bucket in buckets)]
    runs = array("I", [0]) * (1 << min((len(least) + 32).bit_length(), MOST_RUN_BITS))
    for gram in {word[at : at + RUN + 1] for word in least for at in range(len(word))}:
        runs[run_cell(int.from_bytes(gram[1:].encode("latin-1"), "little"), len(runs))] |= bits[ord(gram[0])]
    tails = ShardWriter(buckets)
    for tail, cost in sorted((word[::-1], cost) for word, cost in least.items() if cost < rarest):
        tails.add(tail.encode("latin-1"), pack_entry(min(cost // COST_STEP * COST_STEP, DEAREST_TOLD)))
    return {"runs": runs.tobytes(), "tails": tails.finish()}
