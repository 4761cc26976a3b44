"""Draws from the corpus whatever the user did not give: the letters, a term list, error pairs and the tables' sizes."""

from collections import Counter
from math import isqrt, log

import numpy as np

from spellcorr.personal.pairs import Pair
from spellcorr.training.checks import check_settings
from spellcorr.training.corpus import Corpus
from spellcorr.training.errors.made_up import made_up_pairs
from spellcorr.training.errors.triples import Triple, mine
from spellcorr.training.recipe import Settings, Sources, merged, read_settings
from spellcorr.training.vocabulary.terms import Terms

SMALL = 30_000  # tokens; so few cannot spare any for the classifiers
MOST_REPEATS = 3  # of one mined pair: a common misspelling is more often a word in its own right
FEWEST_PAIRS = 400  # made-up pairs fill up to this
MADE_UP = 2  # for each mined pair
# Right words that a term list lacks are as common as typos, so classifiers trained at the usual rate would leave both.
# For the same reason leaving a word alone is cheap, and its candidates must be sought further.
WITHOUT_WORDS = {
    "training": {"artificial_typo_rate": 0.06, "calibration_words": 900_000},
    "weights": {"context_reach": 3.0},
}


def complete(sources: Sources, chosen: Settings) -> tuple[Sources, Settings, Corpus]:
    """All that `build` takes. The `chosen` settings override those that are fitted to the corpus."""
    held_out = merged(read_settings(), chosen)["training"]["held_out"]
    corpus = Corpus(sources.texts, held_out)
    if len(corpus.tokens) < SMALL and "held_out" not in chosen.get("training", {}):
        corpus = Corpus(sources.texts, held_out := 0.0)
    terms = Terms(corpus)
    words = list(sources.words)
    right = {word.lower() for word in words}
    settings = merged(merged(read_settings(), fitted(terms, right, held_out)), {} if words else WITHOUT_WORDS)
    settings = merged(settings, chosen)
    check_settings(settings)
    triples = [] if words and sources.pairs else mine(terms)
    if words:
        triples = [triple for triple in triples if triple.intended in right and triple.typed not in right]
    else:
        words = terms.listed(
            {triple.typed for triple in triples} | {pair.wrong.lower() for pair in rare(sources, terms)}
        )
    pairs = list(sources.pairs) or as_pairs(triples)
    pairs += made_up_pairs(
        terms, FEWEST_PAIRS - len(pairs) if sources.pairs else max(FEWEST_PAIRS, MADE_UP * len(pairs))
    )
    counts = {"words of text": terms.total, "mined misspellings": len(triples)}
    return sources._replace(words=words, pairs=pairs, counts=counts), settings, corpus


def fitted(terms: Terms, right: set[str], held_out: float) -> Settings:
    """Tables no larger than the text can fill, and new words as likely as words seen once have been (Good-Turing)."""
    defaults = read_settings()
    once, listed = terms.wordlike & (terms.counts == 1), np.array([word in right for word in terms.words])
    novel = {"unknown_word": once & ~listed & (terms.lower > 0), "unknown_name": once & ~listed & (terms.lower == 0)}
    unseen = min(int((once & listed).sum()) / max(len(right) - int(listed.sum()), 1), 0.5) / (terms.total + 1)
    classes = min(max(isqrt(terms.total) // 2, 30), defaults["training"]["classes"])
    return {
        "letters": terms.letters,
        "weights": {"continuation": 1.0}
        | {
            name: round(min(log((terms.total + 1) / (words.sum() + 1)), defaults["weights"][name]), 2)
            for name, words in novel.items()
        },
        "training": {
            "held_out": held_out,
            "unseen_share": max(unseen, defaults["training"]["unseen_share"]),
            "classes": classes,
            "own_classes": min(classes // 3, defaults["training"]["own_classes"]),
        },
        "network": {"rows": min(max(terms.total // 100, 256), defaults["network"]["rows"])},
    }


def rare(sources: Sources, terms: Terms) -> list[Pair]:
    """The given pairs whose wrong side the corpus does not show to be a word."""
    counts = Counter(dict(zip(terms.words, terms.counts.tolist(), strict=True)) if sources.pairs else {})
    return [pair for pair in sources.pairs if 100 * counts[pair.wrong.lower()] < counts[pair.right.lower()]]


def as_pairs(triples: list[Triple]) -> list[Pair]:
    return [Pair(typed, intended) for intended, typed, times in triples for _ in range(min(times, MOST_REPEATS))]
