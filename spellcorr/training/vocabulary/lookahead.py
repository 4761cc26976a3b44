"""Makes the tables of `candidates/lookahead.py`."""

from array import array
from collections.abc import Iterable

from spellcorr.candidates.lookahead import RUN, extended, filter_bits, filter_cell, run_cell
from spellcorr.storage.store_writer import buckets_of

MOST_RUN_BITS = 17
WORDS_A_CELL = 2  # then about one wrong word in a hundred passes the filter


def lookahead_tables(words: Iterable[str], common: Iterable[str], alphabet: str, plain: str) -> dict[str, bytes]:
    coding = str.maketrans(alphabet, "".join(chr(alphabet.index(letter) + 1) for letter in plain))
    letters = set(alphabet)
    words, common = ({word.translate(coding) for word in each if letters.issuperset(word)} for each in (words, common))
    bits = [0, *(256 << bucket for bucket in buckets_of(alphabet))]
    runs = array("I", [0]) * (1 << min((len(words) + 32).bit_length(), MOST_RUN_BITS))
    for gram in {word[at : at + RUN + 1] for word in words for at in range(len(word))}:
        runs[run_cell(int.from_bytes(gram[1:].encode("latin-1"), "little"), len(runs))] |= bits[ord(gram[0])]
    cells = array("I", [0]) * (len(common) // WORDS_A_CELL + 1)
    for word in common:
        key = 0
        for letter in word:
            key = extended(key, ord(letter))
        cells[filter_cell(key, len(cells))] |= filter_bits(key)
    return {"runs": runs.tobytes(), "common": cells.tobytes()}
