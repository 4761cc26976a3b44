"""Puts words into grammar classes, and counts the n-grams of those.

The commonest words have a class each. The other classes are the commonest sets of tags that a word can have; a rarer
set joins the one most like it. Without a tagger, a word's last letters stand for its tags.
"""

from collections import Counter, defaultdict

import numpy as np

from spellcorr.candidates.word import UNKNOWN_NAME, UNKNOWN_WORD
from spellcorr.progress import progress
from spellcorr.storage.hashed import hash_of, pack_hashed
from spellcorr.storage.ngram_tables import triple_key
from spellcorr.storage.smoothing import Order
from spellcorr.storage.store import COMPOUND, EITHER
from spellcorr.text.traits import LOWER
from spellcorr.training.corpus import Corpus, Floats
from spellcorr.training.recipe import Settings, Tagger
from spellcorr.training.vocabulary.words import SIGN_FORMS, Vocabulary

SIGN_CLASSES = {sign: UNKNOWN_NAME + 1 + number for number, sign in enumerate(SIGN_FORMS)}
DISCOUNTS = 0.0, 0.8, 0.8, 0.8
PAIR_SMOOTHING = 0.5  # in expected counts: a pair that should have been seen this often and was not is half as likely


def classify(vocabulary: Vocabulary, tagger: Tagger | None, training: Settings) -> None:
    """Set the vocabulary's lemmas, flags and classes, and smooth its priors by lemma."""
    words, is_name = vocabulary.words, vocabulary.capital_shares() > 0.5
    tag_sets: dict[frozenset[str], int] = {frozenset(): 0}
    lemma_numbers: dict[str, int] = {}
    slots, lemmas = np.zeros(len(words), np.int64), np.zeros(len(words), np.int64)
    sound = vocabulary.listed if tagger else vocabulary.listed | (vocabulary.attested > 0)
    asked = np.flatnonzero(sound | (vocabulary.clean_counts > 0)).tolist()
    analyses = tagger([(words[number], bool(is_name[number])) for number in asked]) if tagger else [None] * len(asked)
    for number, analysis in progress(zip(asked, analyses, strict=True), desc="tags", total=len(asked)):
        lemma = analysis.lemma if analysis else words[number][:-2]
        lemmas[number] = lemma_numbers.setdefault(lemma, len(lemma_numbers) + 1)
        if analysis:
            slots[number] = tag_sets.setdefault(analysis.tags, len(tag_sets))
            vocabulary.is_lemma[number] = analysis.lemma.partition(":")[0].lower() == words[number]
            vocabulary.flags[number] = EITHER * analysis.either | COMPOUND * analysis.uninflected
        elif not tagger and sound[number]:
            slots[number] = tag_sets.setdefault(frozenset(suffixes(words[number], is_name[number])), len(tag_sets))
    guess_slots(vocabulary, slots, is_name)
    vocabulary.lemmas = lemmas
    vocabulary.smooth(lemmas, slots)

    classes = vocabulary.classes
    common = np.argsort(-vocabulary.counts * vocabulary.listed, kind="stable")[: training["own_classes"]]
    common = common[vocabulary.listed[common]]
    first = max(SIGN_CLASSES.values()) + 1
    use = vocabulary.counts.copy()
    use[common] = 0
    sets = list(tag_sets)
    ranked = np.argsort(-np.bincount(slots, use), kind="stable")
    kept = [sets[number] for number in ranked if number][: training["classes"] - first - len(common)]
    merged = np.array([nearest(tags, kept) for tags in sets])
    classes[:] = np.where(slots > 0, first + len(common) + merged[slots], np.where(is_name, UNKNOWN_NAME, UNKNOWN_WORD))
    classes[common] = first + np.arange(len(common))
    classes[: len(SIGN_FORMS)] = list(SIGN_CLASSES.values())
    names = [*map(str, range(first)), *(words[number] for number in common), *(" ".join(sorted(tags)) for tags in kept)]
    vocabulary.class_keys = [hash_of(name) >> 32 for name in names]


def suffixes(word: str, name: bool) -> list[str]:
    return ["name"] * bool(name) + [f"-{word[-length:]}" for length in (1, 2, 3)]


def guess_slots(vocabulary: Vocabulary, slots: np.ndarray, is_name: np.ndarray) -> None:
    """A listed word that the tagger lacks takes the usual tags of its longest known ending."""
    votes: defaultdict[tuple[str, bool], Counter[int]] = defaultdict(Counter)
    for number in np.flatnonzero(slots)[::5].tolist():
        for length in (2, 4, 6):
            votes[vocabulary.words[number][-length:], is_name[number]][slots[number]] += 1
    usual = {ending: counts.most_common(1)[0][0] for ending, counts in votes.items()}
    for number in np.flatnonzero((slots == 0) & vocabulary.listed).tolist():
        endings = ((vocabulary.words[number][-length:], is_name[number]) for length in (6, 4, 2))
        slots[number] = next((usual[ending] for ending in endings if ending in usual), 0)


def nearest(tags: frozenset[str], kept: list[frozenset[str]]) -> int:
    return max(range(len(kept)), key=lambda rank: len(tags & kept[rank]) / len(tags | kept[rank]), default=0)


def ratio_bytes(ratios: Floats) -> np.ndarray:
    return np.asarray(np.clip(np.round(8 * np.log(ratios)) + 128, 0, 255), np.uint8)


def class_tables(corpus: Corpus, vocabulary: Vocabulary, training: Settings) -> dict[str, bytes]:
    """The tables that `storage/ngram_tables.py` describes, with absolute discounting."""
    size = training["classes"]
    of_form = vocabulary.classes[vocabulary.of_form]
    unknown = np.isin(of_form, (UNKNOWN_WORD, UNKNOWN_NAME))
    of_form[unknown] = np.where(vocabulary.form_shapes[unknown] == LOWER, UNKNOWN_WORD, UNKNOWN_NAME)
    stream, weights = of_form.astype(np.int32)[corpus.tokens], corpus.weights()

    pair_codes = stream[:-1] * size + stream[1:]
    pairs = np.bincount(pair_codes, weights[1:], size * size).reshape(size, size)
    expected = np.outer(pairs.sum(1), pairs.sum(0)) / pairs.sum()
    pair_ratios = (pairs + PAIR_SMOOTHING) / (expected + PAIR_SMOOTHING)
    following = pair_ratios * (pairs.sum(0) / pairs.sum())

    codes, counts, weighted = count_codes(pair_codes[:-1].astype(np.int64) * size + stream[2:], weights[2:])
    history, lower = codes // size, following.ravel()[codes % (size * size)]
    order = Order(history.astype(np.uint32), counts.astype(np.uint32), size**2, DISCOUNTS, weighted, np.ones(size**2))
    # Keep the trigrams that differ most from what the bigram says.
    ratios = np.asarray(order.interpolated(lower)) / lower
    kept = np.argsort(-weighted * np.abs(np.log(ratios)) * (counts > 1), kind="stable")[: training["class_trigrams"]]
    left = 1 - np.bincount(history[kept], ratios[kept] * lower[kept], size * size)
    backoffs = np.maximum(left, 1e-4) / np.maximum(1 - np.bincount(history[kept], lower[kept], size * size), 1e-4)
    triples = {
        triple_key(code // (size * size), code // size % size, code % size): value
        for code, value in zip(codes[kept].tolist(), ratio_bytes(ratios[kept]).tolist(), strict=True)
    }
    return {
        "pairs": ratio_bytes(pair_ratios).tobytes(),
        "triples": pack_hashed(triples),
        "backoffs": ratio_bytes(np.minimum(backoffs, 1)).tobytes(),
    }


def count_codes(codes: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, Floats]:
    """The distinct codes, how often each occurs, and the sum of its weights."""
    order = np.argsort(codes, kind="stable")
    codes = codes[order]
    starts = np.flatnonzero(np.concatenate([[True], codes[1:] != codes[:-1]]))
    return codes[starts], np.diff(starts, append=len(codes)), np.add.reduceat(weights[order], starts, dtype=np.float64)
