"""The context network's lessons for a model of words, which need no labels: the corpus is taken to be right."""

from collections import defaultdict
from itertools import combinations
from math import exp
from typing import Any

import numpy as np

from spellcorr.candidates.search import Search
from spellcorr.progress import progress
from spellcorr.ranking.word_features import WORD_FEATURES, pair_feature, word_feature
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import EITHER
from spellcorr.training.corpus import Corpus, Floats, Integers
from spellcorr.training.network.lessons import Confusions, Lessons
from spellcorr.training.recipe import Settings
from spellcorr.training.vocabulary.words import Vocabulary

UNSEEN = 0.2  # the count of a type that the corpus lacks
AMBIGUOUS = 4.5  # nats within which a word's second variant makes it so
USUAL_ERROR = 8.5  # the cost of an error whose confusion has weight 1
DEAREST_ERROR = 11.5
FEWEST = 2.0  # sightings of a word whose near words are sought
ENDINGS = 4  # other forms of its lemma that a word is confused with
OTHER_ENDING = 0.3  # their weight
type Edges = list[tuple[int, int, float]]


class WordLessons:
    """Types are numbered afresh: the corpus's words, their variants and joins, and then the pairs."""

    def __init__(self, corpus: Corpus, vocabulary: Vocabulary, settings: Settings) -> None:
        self.corpus, self.vocabulary, self.settings = corpus, vocabulary, settings
        self.stream = vocabulary.of_form[corpus.tokens]
        self.pairs = self.find_pairs()
        chosen = (vocabulary.counts > 0) | (vocabulary.listed & (vocabulary.prior > 3e-8))
        chosen[list(self.pairs.values())] = True
        self.members = np.flatnonzero(chosen)
        self.words = [vocabulary.words[number] for number in self.members]
        self.types = np.cumsum(chosen) - 1
        self.type_of = {
            word: number for number, word in enumerate(self.words) if vocabulary.listed[self.members[number]]
        }

    def lessons(self, search: Search, mistakes: dict[str, Any]) -> Lessons:
        vocabulary, total = self.vocabulary, self.vocabulary.counts.sum()
        firsts, seconds = self.types[np.array(list(self.pairs), np.int64).reshape(-1, 2)].T
        pairs, weights = self.pairs_in_stream(), self.corpus.weights()
        counts = np.bincount(pairs[pairs >= 0], weights[pairs >= 0], len(self.words) + len(self.pairs))
        counts[: len(self.words)] = vocabulary.counts[self.members]
        shares = np.maximum(counts, UNSEEN) / total
        priors = np.append(shares[: len(self.words)], shares[firsts] * shares[seconds])
        groups = self.variant_groups()
        joined = self.types[np.array(list(self.pairs.values()), np.int64)].tolist()
        edges = {
            "variants": [(a, b, 1.0) for group in groups for a, b in combinations(group, 2)],
            "near words": self.listed_mistakes(mistakes) + self.near_words(search) + self.other_endings(),
            "spacing": [(len(self.words) + pair, word, 30.0) for pair, word in enumerate(joined)],
        }
        return Lessons(
            self.types[self.stream].astype(np.int32),
            weights,
            pairs,
            self.features(firsts, seconds),
            shares,
            priors,
            blends_of(groups, shares),
            {name: confusions_of(found, shares) for name, found in edges.items() if found},
        )

    def find_pairs(self) -> dict[tuple[int, int], int]:
        """Two words that make a third when joined: the three by their numbers in the vocabulary."""
        vocabulary, spacing = self.vocabulary, self.settings["spacing"]
        words, numbers, size = vocabulary.words, vocabulary.numbers, len(vocabulary.words)
        codes = np.unique(self.stream[:-1].astype(np.int64) * size + self.stream[1:])
        seen = ((words[code // size], words[code % size]) for code in codes.tolist())
        heads, tails = {*spacing["stray_after"], *spacing["lost_after"]}, set(spacing["stray_before"])
        cut = (
            (word[:at], word[at:])
            for word in map(words.__getitem__, np.flatnonzero(vocabulary.counts * vocabulary.listed).tolist())
            for at in range(1, len(word))
            if word[:at] in heads or word[at:] in tails
        )
        pairs = {}
        for first, second in (*cut, *(pair for pair in seen if pair[0] + pair[1] in numbers)):
            three = [numbers.get(word, 0) for word in (first, second, first + second)]
            usable = vocabulary.listed[three].all() and vocabulary.counts[three[:2]].all()
            if usable and not vocabulary.flags[three[2]] & EITHER:
                pairs[three[0], three[1]] = three[2]
        return pairs

    def pairs_in_stream(self) -> Any:
        """Only clean texts show where two words are right: elsewhere they are as often the error itself."""
        size = len(self.vocabulary.words)
        codes = np.array([first * size + second for first, second in self.pairs] + [size * size], np.int64)
        order, found = np.argsort(codes), np.full(len(self.stream), -1, np.int32)
        for text, span in self.corpus.spans:
            wanted = self.stream[span][:-1].astype(np.int64) * size + self.stream[span][1:]
            pair = order[np.searchsorted(codes, wanted, sorter=order)]
            found[span][:-1] = np.where((codes[pair] == wanted) & text.clean, len(self.words) + pair, -1)
        return found

    def features(self, firsts: Integers, seconds: Integers) -> Any:
        keys, numbers = [hash_of(word) for word in self.words], range(WORD_FEATURES)
        classes = [self.vocabulary.class_keys[each] for each in self.vocabulary.classes[self.members]]
        rows = [[word_feature(n, *word) for n in numbers] for word in zip(self.words, keys, classes, strict=True)]
        for a, b in zip(firsts.tolist(), seconds.tolist(), strict=True):
            rows.append([pair_feature(n, keys[a], classes[a], keys[b], classes[b]) for n in numbers])
        return np.array(rows, np.uint64)

    def variant_groups(self) -> list[list[int]]:
        groups = defaultdict(list)
        for word, number in self.type_of.items():
            groups[word.translate(self.vocabulary.folding)].append(number)
        return [group for group in groups.values() if len(group) > 1]

    def listed_mistakes(self, mistakes: dict[str, Any]) -> Edges:
        return [
            (self.type_of[typed], self.type_of[meant], exp(USUAL_ERROR - max(cost, 5.0)))
            for typed, offers in mistakes.items()
            for meant, cost, _ in offers
            if typed in self.type_of and meant in self.type_of
        ]

    def near_words(self, search: Search) -> Edges:
        """Right words that are one likely error apart."""
        counts, edges = self.vocabulary.counts[self.members], []
        for word, number in progress(self.type_of.items(), desc="confusions"):
            for match in search.find(word, 27.0, 99.0, 1) if counts[number] >= FEWEST else ():
                if 0 < match.channel <= DEAREST_ERROR and match.text in self.type_of and match.text != word:
                    edges.append((number, self.type_of[match.text], exp(USUAL_ERROR - match.channel)))
        return edges

    def other_endings(self) -> Edges:
        random, forms = np.random.default_rng(0), defaultdict(list)
        for number in self.type_of.values():
            forms[self.vocabulary.lemmas[self.members[number]]].append(number)
        return [
            (number, group[pick], OTHER_ENDING)
            for group in forms.values()
            for number, picks in zip(
                group, random.integers(len(group), size=(len(group), ENDINGS)).tolist(), strict=True
            )
            for pick in picks
            if group[pick] != number
        ]


def confusions_of(edges: Edges, shares: Floats) -> Confusions:
    ones, others, weights = np.array(edges).T
    return Confusions(ones.astype(np.int64), others.astype(np.int64), weights, shares)


def blends_of(groups: list[list[int]], shares: Floats) -> Integers:
    blends = np.repeat(np.arange(len(shares)), 2).reshape(-1, 2)
    for group in groups:
        first, second = sorted(group, key=lambda number: -shares[number])[:2]
        blends[group] = first, second if shares[second] > shares[first] * exp(-AMBIGUOUS) else first
    return blends
