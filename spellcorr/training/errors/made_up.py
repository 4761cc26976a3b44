"""Makes up misspellings for a language of which only text is known.

Edited text keeps a few slips of the fingers and almost no errors of knowledge. Those are mostly spellings that the
language might have had, so of a few random edits to a word, the one that leaves the likeliest letters is taken.
"""

from collections import Counter
from math import log
from random import Random

import numpy as np

from spellcorr.personal.pairs import Pair
from spellcorr.training.errors.triples import SHORTEST
from spellcorr.training.vocabulary.terms import Terms

COMMONEST = 20_000  # the terms that are misspelt, and that show which letters go together
# Each kind of edit: its share, and how many are tried.
KINDS = {"omit": (0.3, 2), "replace": (0.35, 12), "add": (0.15, 8), "double": (0.1, 3), "swap": (0.1, 2)}


def made_up_slips(terms: Terms, count: int) -> list[Pair]:
    random, known = Random(0), set(terms.words)
    ranked = np.argsort(-terms.counts * terms.wordlike, kind="stable")[:COMMONEST].tolist()
    usable = [number for number in ranked if terms.wordlike[number] and len(terms.words[number]) >= SHORTEST]
    words = [terms.words[number] for number in usable]
    letters, triples = "".join(words), Counter(triple for word in words for triple in triples_of(word))

    def likelihood(typed: str) -> float:
        return sum(log(triples[triple] + 0.1) for triple in triples_of(typed))

    pairs = []
    # By the root of their counts: people know how to spell the commonest words.
    for word in random.choices(words, np.sqrt(terms.counts[usable]).tolist(), k=count) if words else ():
        (kind,) = random.choices(list(KINDS), [share for share, _ in KINDS.values()])
        tried = [
            edited(word, kind, random.randrange(1, len(word)), random.choice(letters)) for _ in range(KINDS[kind][1])
        ]
        if wrong := [typed for typed in tried if typed not in known]:
            pairs.append(Pair(max(wrong, key=likelihood), word))
    return pairs


def triples_of(word: str) -> list[str]:
    return [f" {word} "[at : at + 3] for at in range(len(word))]


def edited(word: str, kind: str, at: int, letter: str) -> str:
    head, this, tail = word[:at], word[at], word[at + 1 :]
    if kind == "swap":
        return head[:-1] + this + head[-1] + tail
    return head + {"omit": "", "replace": letter, "add": letter + this, "double": this * 2}[kind] + tail
