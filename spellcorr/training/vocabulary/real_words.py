"""Finds, ahead of time, which right words are worth a second look: as a typo for another word, or for two."""

from itertools import permutations

import numpy as np

from spellcorr.candidates.real_words import RealWordErrors
from spellcorr.candidates.search import Search
from spellcorr.progress import progress
from spellcorr.storage.store import COMPOUND, EITHER, cost_of
from spellcorr.training.corpus import Corpus
from spellcorr.training.recipe import Settings
from spellcorr.training.vocabulary.words import RAREST, Vocabulary

SUSPECT = 2.5  # a word's frequency is in doubt if typos would explain it but for so many nats
LEAST_PAIRS = 6
NEEDLESS_LETTER = 1.0  # of two words that sound alike, people seldom type the longer for the shorter
WELL_KNOWN = 2.0  # how much cheaper it is to join two words when that gives a word


def settle(vocabulary: Vocabulary, search: Search, weights: Settings) -> None:
    """Flag each listed word by how likely it is as a typo for another.

    A frequency list counts such typos (`lini` for `linii`), so likely ones keep only the prior that clean text shows.
    """
    costs, shown = vocabulary.costs(), (vocabulary.clean_counts + 0.5) / max(vocabulary.clean_counts.sum(), 1)
    nearest, errors = np.full(len(costs), np.inf), RealWordErrors(weights)
    asked = np.flatnonzero(vocabulary.listed & (costs < RAREST)).tolist()
    for number in progress(asked, desc="typos"):
        matches = errors.errors_for(search, vocabulary.words[number], costs[number], True)
        nearest[number] = min((cost_of(match.entry) + match.channel for match in matches), default=np.inf)
    suspect = (nearest < costs + SUSPECT * (costs < 17)) & (vocabulary.outside > 3 * shown)
    vocabulary.prior[suspect] = np.minimum(vocabulary.prior, shown)[suspect]
    vocabulary.flags[asked] |= np.fromiter(map(errors.flags_for, (nearest - vocabulary.costs())[asked]), int)


def joined_pairs(corpus: Corpus, vocabulary: Vocabulary, settings: Settings) -> list[tuple[str, str, float]]:
    """Words that are also a common pair without its space (`wstanie`): what is typed, what is meant and the cost."""
    stream, found = vocabulary.of_form[corpus.tokens], []
    for head, cost in settings["spacing"]["lost_after"].items():
        tails, counts = np.unique(stream[1:][stream[:-1] == vocabulary.numbers.get(head, -1)], return_counts=True)
        for tail, count in zip(tails[counts >= LEAST_PAIRS], counts[counts >= LEAST_PAIRS], strict=True):
            joined = vocabulary.numbers.get(head + vocabulary.words[tail])
            real = (
                joined
                and vocabulary.listed[joined]
                and vocabulary.listed[tail]
                and not vocabulary.flags[joined] & EITHER
            )
            if joined and real and count > vocabulary.counts[joined] / 2:
                found.append((vocabulary.words[joined], f"{head} {vocabulary.words[tail]}", cost - WELL_KNOWN))
    return found


def parted_compounds(vocabulary: Vocabulary, settings: Settings) -> list[str]:
    """Adverbs and the like, as they are mistyped: with a space after the little word that they start with."""
    return [
        f"{head} {word[len(head) :]}"
        for word in (vocabulary.words[number] for number in np.flatnonzero(vocabulary.flags & COMPOUND))
        for head in settings["spacing"]["stray_after"]
        if word.startswith(head) and vocabulary.listed[vocabulary.numbers.get(word[len(head) :], 0)]
    ]


def mistakes(corpus: Corpus, vocabulary: Vocabulary, settings: Settings) -> dict[str, list[tuple[str, float, bool]]]:
    """By what is typed: what may be meant, the cost, and whether diacritics are missing too."""
    costs: dict[tuple[str, ...], float] = {
        (typed, meant): cost for typed, meant, cost in joined_pairs(corpus, vocabulary, settings)
    }
    for cost, group in confusion_groups(settings):
        costs |= {(a, b): cost + NEEDLESS_LETTER * max(len(a) - len(b), 0) for a, b in permutations(group, 2)}
    for cost, listed in settings["mistakes"]:
        for typed, meant in (entry.strip().split(">") for entry in listed.split(",")):
            costs[typed, meant] = cost
    found: dict[str, list[tuple[str, float, bool]]] = {}
    for (typed, meant), cost in costs.items():
        found.setdefault(typed, []).append((meant, cost, False))
        bare = typed.translate(vocabulary.folding)
        if bare not in (typed, meant):
            found.setdefault(bare, []).append((meant, cost, True))
    return found


def confusion_groups(settings: Settings) -> list[tuple[float, list[str]]]:
    return [(cost, group.split()) for cost, groups in settings["confusions"] for group in groups.split(",")]


def confusions(vocabulary: Vocabulary, settings: Settings) -> dict[str, int]:
    """Each confusable word's group, from 1. It is the same without its diacritics."""
    return {
        spelling: number
        for number, (_, group) in enumerate(confusion_groups(settings), 1)
        for word in group
        for spelling in (word, word.translate(vocabulary.folding))
    }
