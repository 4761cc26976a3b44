"""Decides which words outside the dictionary are right, and learns what such words look like.

A word of the texts is either a typo, and then about as common as the error model expects, or a word in its own right,
and then spelt as such words are. The odds of the two scale its prior.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import compress
from math import exp, log

import numpy as np

from spellcorr.candidates.channel import MISSING
from spellcorr.candidates.search import Search
from spellcorr.candidates.unknown import BACKOFF, ORDER, UnknownWords
from spellcorr.progress import progress
from spellcorr.storage.bigram_writer import eighths
from spellcorr.storage.hashed import hash_of, mix, pack_hashed
from spellcorr.storage.smoothing import Order
from spellcorr.storage.store import Store, cost_of
from spellcorr.training.corpus import Floats
from spellcorr.training.recipe import Settings
from spellcorr.training.vocabulary.words import SIGN_FORMS, Vocabulary

DISCOUNTS = 0.0, 0.85, 0.85, 0.85
RAREST_NGRAM = 6
SPREAD = 2.2  # of a typo's log frequency around the expected one
MISSING_MARKS = 3.0  # their cost in texts at large
RARE = 3e-7  # listed words below this show what an unknown word looks like
RARE_FAMILY = 1.5e-6  # the share of text that all the forms of a term have
STEM = 6  # letters that make a family of the words that have no lemma
FEWEST_EXAMPLES = 200  # with fewer such words or names, all the listed ones stand in


def typo_costs(vocabulary: Vocabulary, common: Store, search: Search, settings: Settings) -> Floats:
    """For each unlisted word, the cost of its being a typo for listed ones; infinite for the others."""
    spacing, letters = settings["spacing"], set(vocabulary.alphabet)
    costs = np.full(len(vocabulary.words), np.inf)
    for number in progress(np.flatnonzero(~vocabulary.listed)[len(SIGN_FORMS) :].tolist(), desc="unlisted words"):
        word = vocabulary.words[number]
        if letters.issuperset(word):
            ways = [
                cost_of(match.entry) + match.channel + MISSING_MARKS * (match.faults & MISSING)
                for match in search.find(word, 29.0, 3.0, 2)
            ]
            for head, tail in ((word[:cut], word[cut:]) for cut in range(1, len(word))):
                if common.entry(head) and common.entry(tail):
                    lost = spacing["lost_after"].get(head, spacing["lost_space"])
                    ways.append(cost_of(common.entry(head)) + cost_of(common.entry(tail)) + lost)
            costs[number] = -log(sum(exp(-cost) for cost in ways) + 1e-16)
    return costs


def unknown_word_tables(vocabulary: Vocabulary, typos: Floats, foreign: Mapping[str, float]) -> dict[str, bytes]:
    """The tables that `candidates/unknown.py` describes."""
    no_typo = np.isfinite(typos) & (typos + np.log(np.maximum(vocabulary.prior, 1e-12)) > 8)
    seldom = vocabulary.prior < max(RARE, 4.5 / vocabulary.counts.sum())  # a small corpus has nothing so rare
    rare = (vocabulary.listed & seldom | no_typo) & (vocabulary.clean_counts + vocabulary.outside > 0)
    shares = vocabulary.capital_shares()
    words, names = (
        kind if kind.sum() >= FEWEST_EXAMPLES else kind | vocabulary.listed
        for kind in (rare & (shares < 0.5), rare & (shares >= 0.5))
    )
    return {
        "words": letter_model(vocabulary.words[number] for number in np.flatnonzero(words)),
        "names": letter_model(vocabulary.words[number] for number in np.flatnonzero(names)),
        "foreign": pack_hashed({hash_of(word): eighths(exp(-cost)) for word, cost in foreign.items()}),
    }


def letter_model(words: Iterable[str]) -> bytes:
    """An interpolated n-gram model of letters, with absolute discounting."""
    counts = Counter(
        padded[start:end]
        for padded in (f" {word} " for word in words)
        for end in range(2, len(padded) + 1)
        for start in range(max(end - ORDER, 0), end)
    )
    probabilities, backoffs = {"": 0.02}, dict[str, float]()
    for length in range(1, ORDER + 1):
        grams, numbers = [gram for gram in counts if len(gram) == length], dict[str, int]()
        histories = array("I", (numbers.setdefault(gram[:-1], len(numbers)) for gram in grams))
        seen = array("I", (counts[gram] for gram in grams))
        order = Order(histories, seen, len(numbers), DISCOUNTS, unlisted=np.ones(len(numbers)))
        kept = bytes(counts[gram] >= RAREST_NGRAM or length < 3 for gram in grams)
        lower = array("d", (probabilities.get(gram[1:], 0.0) for gram in grams))
        probabilities |= compress(zip(grams, order.interpolated(lower, kept), strict=True), kept)
        left = order.backoffs(kept)
        backoffs |= {gram[:-1]: left[numbers[gram[:-1]]] for gram in compress(grams, kept)}

    def key(gram: str) -> int:
        return mix(key(gram[:-1]), ord(gram[-1])) if gram else 0

    values = {key(gram): eighths(probability) for gram, probability in probabilities.items() if gram}
    return pack_hashed(values | {mix(key(history), BACKOFF): eighths(rest) for history, rest in backoffs.items()})


def vouch(
    vocabulary: Vocabulary, typos: Floats, unknown_words: UnknownWords, wrong: set[str], settings: Settings
) -> np.ndarray:
    """Scale the priors of unlisted words. Returns which are worth storing; those in `wrong` never are."""
    weights, shares = settings["weights"], vocabulary.capital_shares()
    worth = np.zeros(len(typos), bool)
    for number in np.flatnonzero(np.isfinite(typos)).tolist():
        word, name = vocabulary.words[number], shares[number] >= 0.5
        # Old books and reviews spell in their own ways, so they cannot vouch for a word.
        vouched = vocabulary.clean_counts[number] + vocabulary.outside[number] > 0 or vocabulary.counts[number] > 1
        if word in wrong or not vouched:
            continue
        seen = -log(vocabulary.prior[number])
        unknown = unknown_words.spelling_cost(word, name)
        unknown += weights["unknown_name" if name else "unknown_word"]
        unknown = min(unknown, unknown_words.foreign_cost(hash_of(word)) + weights["loanword"])
        # Even of a word that a list has, most sightings may be typos.
        expected = -log(vocabulary.attested[number]) if vocabulary.attested[number] else unknown
        doubt = max(expected - seen, 0) - max(typos[number] - seen, 0) ** 2 / (2 * SPREAD**2)
        cost = seen + np.logaddexp(0, doubt + 1)
        # Storing it matters only if it could otherwise be taken for a typo, or serve as context.
        rarest = np.inf if vocabulary.attested[number] else settings["training"]["rarest_unlisted"]
        likely = cost < min(unknown - 1, typos[number] + 3, rarest)
        worth[number] = likely and (typos[number] < unknown + 5 or cost < 16)
        vocabulary.prior[number] = exp(-cost)
    return worth


def hidden_words(vocabulary: Vocabulary, share: float) -> np.ndarray:
    """That share of the rare words that texts use, each with all its forms. They can stand in for unknown ones."""
    stems = np.array([hash_of(word[:STEM]) >> 32 for word in vocabulary.words])
    by_lemma = vocabulary.listed & vocabulary.is_lemma.any()
    keys, families = np.unique(np.where(by_lemma, -vocabulary.lemmas, stems), return_inverse=True)
    rare = np.bincount(families, vocabulary.prior) < RARE_FAMILY
    hidden: np.ndarray = (rare & (np.random.default_rng(0).random(len(keys)) < share))[families]
    return hidden
