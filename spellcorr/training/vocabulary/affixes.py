"""Learns from the word list how its words are made: the tables of `candidates/morphology.py`, and the paradigms.

A rule says that a word ends in some letters where its base ends in others. Its cost is by the share of the bases with
that ending that have such a word. Without a tagger's lemmas any commoner word that is no longer may be a base.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from spellcorr.candidates.morphology import LIMITS
from spellcorr.progress import progress
from spellcorr.storage.bigram_writer import eighths
from spellcorr.storage.hashed import hash_of, mix, pack_hashed
from spellcorr.storage.rows import pack_rows
from spellcorr.text.alignment import shared_start
from spellcorr.training.recipe import Settings
from spellcorr.training.vocabulary.words import RAREST, Vocabulary

LONGEST_SUFFIX, LONGEST_PREFIX, SHORTEST_STEM = LIMITS
LONGEST_CUT = 2  # letters of a base that a suffix may replace
FEWEST_WORDS = 12  # that show a rule or a prefix
RAREST_RULE = 0.002
ANY_STEM = 0.1  # a rule's share where the list does not show it after the stem's last letter
RULES_A_SUFFIX = 4
USUAL_FORM = 0.2  # a paradigm has the forms that this share of its lemmas have
ENDINGS = 40  # the commonest, by which the survey tells one word's forms
type Rule = tuple[str, str]  # the word's ending and the base's


class Affixes:
    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        self.vocabulary, self.settings, letters = vocabulary, settings, set(settings["letters"])
        usable = np.flatnonzero(vocabulary.listed & (vocabulary.costs() < RAREST) & vocabulary.in_lower).tolist()
        self.words = {
            vocabulary.words[number]: number for number in usable if letters.issuperset(vocabulary.words[number])
        }
        self.tagged = bool(vocabulary.is_lemma.any())
        bases = [word for word, number in self.words.items() if vocabulary.is_lemma[number] or not self.tagged]
        self.endings_of: defaultdict[str, list[str]] = defaultdict(list)  # of the bases, by stem
        for base in bases:
            for cut in range(max(len(base) - (LONGEST_CUT if self.tagged else 1), SHORTEST_STEM + 1), len(base) + 1):
                self.endings_of[base[:cut]].append(base[cut:])
        self.bases = Counter(base[len(base) - size :] for base in bases for size in range(min(len(base), 4)))

    def tables(self) -> tuple[dict[str, Any], dict[str, bytes]]:
        every, derived = self.count_rules()
        paradigms = self.paradigms(every)
        endings = Counter(
            form for ending, forms in paradigms.items() if len(ending) == 1 for cut, form in forms if cut < 2
        )
        tables = {"prefixes": self.prefixes(), "paradigms": json.dumps(paradigms).encode().ljust(4)}
        commonest = [ending for ending, _ in endings.most_common(ENDINGS)]
        return {"endings": sorted({"", *commonest})}, tables | self.suffixes(every, derived)

    def analyses(self, word: str) -> Iterator[tuple[int, str]]:
        """Where the word may be cut, and the base that its stem then has."""
        prior = self.vocabulary.prior
        for cut in range(max(len(word) - LONGEST_SUFFIX + 1, SHORTEST_STEM + 1), len(word)):
            for ending in self.endings_of.get(word[:cut], ()):
                base = word[:cut] + ending
                fits = self.tagged or (len(base) < len(word) and prior[self.words[base]] >= prior[self.words[word]] / 3)
                if fits and ending[:1] != word[cut] and len(ending) <= len(word) - cut + 1:
                    yield cut, base

    def count_rules(self) -> tuple[Counter[Rule], Counter[Rule]]:
        """All, and those that make another lemma. Each counts once by itself, and once with the letter before it."""
        every: Counter[Rule] = Counter()
        derived: Counter[Rule] = Counter()
        lemmas = self.vocabulary.lemmas
        for word, number in progress(self.words.items(), desc="suffixes"):
            for cut, base in self.analyses(word):
                rules = (word[cut:], base[cut:]), (word[cut - 1 :], base[cut - 1 :])
                every.update(rules)
                if not self.tagged or lemmas[number] != lemmas[self.words[base]]:
                    derived.update(rules)
        return every, derived

    def share(self, counts: Counter[Rule], rule: Rule) -> float:
        return min(counts[rule] / (self.bases[rule[1]] + FEWEST_WORDS), 1.0)

    def suffixes(self, every: Counter[Rule], derived: Counter[Rule]) -> dict[str, bytes]:
        rows = defaultdict(list)
        for rule in every:
            suffix, ending = rule
            lettered = suffix[0] == ending[:1]
            core = (suffix[1:], ending[1:]) if lettered else rule
            if every[core] >= FEWEST_WORDS and self.share(every, core) >= RAREST_RULE and every[rule] > 1:
                shares = [self.share(counts, rule) * (1 if lettered else ANY_STEM) for counts in (derived, every)]
                codes = bytes(self.vocabulary.alphabet.index(letter) + 1 for letter in ending)
                cells = [int.from_bytes(codes, "little"), eighths(shares[0]) | eighths(shares[1]) << 8]
                rows[suffix].append((-every[rule], cells))
        best = {suffix: sorted(rules)[:RULES_A_SUFFIX] for suffix, rules in rows.items()}
        return pack_rows(
            "suffixes", {hash_of(s): [c for _, cells in rules for c in cells] for s, rules in best.items()}
        )

    def prefixes(self) -> bytes:
        classes = self.vocabulary.classes.tolist()
        sizes = Counter(classes[number] for number in self.words.values())
        made = Counter(
            (word[:cut], classes[self.words[word[cut:]]])
            for word in self.words
            for cut in range(1, min(LONGEST_PREFIX, len(word) - SHORTEST_STEM - 2) + 1)
            if word[cut:] in self.words and classes[self.words[word[cut:]]] == classes[self.words[word]]
        )
        totals: Counter[str] = Counter()
        for (prefix, _), count in made.items():
            totals[prefix] += count
        shares = {prefix: count / len(self.words) for prefix, count in totals.items() if count >= FEWEST_WORDS}
        shares |= {prefix: max(shares.get(prefix, 0), RAREST_RULE) for prefix in self.settings["prefixes"]}
        values = {hash_of(prefix): eighths(share) for prefix, share in shares.items()}
        for (prefix, word_class), count in made.items():
            if prefix in shares:
                share = (count + FEWEST_WORDS * shares[prefix]) / (sizes[word_class] + FEWEST_WORDS)
                values[mix(hash_of(prefix), word_class)] = eighths(share)
        return pack_hashed(values)

    def paradigms(self, rules: Counter[Rule]) -> dict[str, list[tuple[int, str]]]:
        """By a lemma's last one to three letters, its usual forms: so many letters cut, and these put on."""
        forms: defaultdict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
        lemmas: Counter[str] = Counter()
        for base, words in self.families(rules).items():
            stems = ((shared_start(base, word), word) for word in words)
            changes = [(len(base) - stem, word[stem:]) for stem, word in stems if len(base) - stem <= 4 and stem > 2]
            for size in (1, 2, 3):
                forms[base[-size:]].update(change for change in changes if change[0] <= size or size == 3)
                lemmas[base[-size:]] += 1
        return {
            ending: sorted(change for change, count in found.items() if count >= USUAL_FORM * lemmas[ending])
            for ending, found in forms.items()
            if lemmas[ending] >= FEWEST_WORDS
        }

    def families(self, rules: Counter[Rule]) -> dict[str, list[str]]:
        """Each base's forms. Without a tagger a word's base is the one that the commonest rule gives."""
        vocabulary, families = self.vocabulary, defaultdict(list)
        if self.tagged:
            bases = {
                vocabulary.lemmas[number]: word for word, number in self.words.items() if vocabulary.is_lemma[number]
            }
            for number in np.flatnonzero(vocabulary.listed & np.isin(vocabulary.lemmas, list(bases))).tolist():
                families[bases[vocabulary.lemmas[number]]].append(vocabulary.words[number])
            return families
        for word in self.words:
            if found := [(rules[word[cut:], base[cut:]], base) for cut, base in self.analyses(word)]:
                families[max(found)[1]].append(word)
        return families
