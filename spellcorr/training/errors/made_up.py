"""Makes up misspellings for a language of which only text is known.

Edited text keeps a few errors of the fingers and almost no errors of knowledge. Those are mostly spellings that the
language might have had, so of a few random edits to a word, the one that leaves the likeliest letters is taken.
"""

from collections import Counter
from math import log
from random import Random

import numpy as np

from spellcorr.personal.pairs import Pair
from spellcorr.training.errors.triples import SHORTEST
from spellcorr.training.errors.typos import ErrorSource, Mistyping
from spellcorr.training.vocabulary.terms import Terms

COMMONEST = 20_000  # the terms that are misspelt, and that show which letters go together
# Each kind of edit: its share, and how many are tried.
KINDS = {"omit": (0.3, 2), "replace": (0.35, 12), "add": (0.15, 8), "double": (0.1, 3), "swap": (0.1, 2)}
FIRST_LETTER = 30.0  # as a cost: it is all but never wrong


def made_up_pairs(terms: Terms, count: int) -> list[Pair]:
    random, known = Random(0), set(terms.words)
    ranked = np.argsort(-terms.counts * terms.wordlike, kind="stable")[:COMMONEST].tolist()
    usable = [number for number in ranked if terms.wordlike[number] and len(terms.words[number]) >= SHORTEST]
    words = [terms.words[number] for number in usable]
    sources, triples = blind_edits("".join(words)), Counter(triple for word in words for triple in triples_of(word))

    def likelihood(typed: str) -> float:
        return sum(log(triples[triple] + 0.1) for triple in triples_of(typed))

    pairs = []
    # By the root of their counts: people know how to spell the commonest words.
    for word in random.choices(words, np.sqrt(terms.counts[usable]).tolist(), k=count) if words else ():
        (kind,) = random.choices(list(KINDS), [share for share, _ in KINDS.values()])
        if wrong := [typed for typed in sources[kind].draw(word, random, KINDS[kind][1]) if typed not in known]:
            pairs.append(Pair(max(wrong, key=likelihood), word))
    return pairs


def triples_of(word: str) -> list[str]:
    return [f" {word} "[at : at + 3] for at in range(len(word))]


def blind_edits(letters: str) -> dict[str, ErrorSource]:
    """Each kind of edit, with no error model: at any place alike, and with new letters as common as in `letters`."""
    costs = {letter: log(len(letters) / count) for letter, count in Counter(letters).items()}
    edits = {
        "omit": [("", a, 0.0) for a in costs],
        "replace": [(b, a, costs[b]) for a in costs for b in costs],
        "add": [(b + a, a, costs[b]) for a in costs for b in costs],
        "double": [(a + a, a, 0.0) for a in costs],
        "swap": [(b + a, a + b, 0.0) for a in costs for b in costs],
    }
    return {kind: ErrorSource(Mistyping(*edit, FIRST_LETTER) for edit in each) for kind, each in edits.items()}
