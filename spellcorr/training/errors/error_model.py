"""Learns the tables of `candidates/channel.py` from pairs of a misspelling and its word.

An error's rate is how often it was made over how often it could have been. Each rate is pulled towards that of its
cause (a neighbouring key, a doubled letter, a missed AltGr), so an unseen error of a known kind is still cheap.
Substring rules, as in Brill and Moore (2000), are kept where they are clearly likelier than their single edits.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product
from math import exp, log
from typing import Any

from spellcorr.candidates.channel import BY_EAR, EDITED, LONGEST_RULE, MISSING
from spellcorr.candidates.rules import EDGE, ErrorRule, pack_rules
from spellcorr.storage.bigram_writer import eighths
from spellcorr.text.alignment import Difference, align, stretches
from spellcorr.training.errors.typos import EDIT_TABLES
from spellcorr.training.recipe import Settings

MOST_EDITS = 3  # a pair further apart is a rewrite, not a typo
STRENGTH = 1.0  # how many errors' worth of trust the rate of a cause gets
RULE_DISCOUNT = 1.2
CHEAPEST, UNHEARD_OF = 5.0, 16.0
ANY_SWAP = 10.5  # fingers get out of order on any two letters
type Key = tuple[str, str]
type Rates = dict[Key, float]


def spread(written: Iterable[tuple[float, str]]) -> Iterator[tuple[str, str, float]]:
    """A recipe's by-ear rules, one way each, with spaces for edges."""
    for cost, rules in written:
        for rule in rules.split():
            typed, meant = rule.replace("^", EDGE).replace("$", EDGE).replace("=", ">").split(">")
            yield typed, meant, cost
            if "=" in rule:
                yield meant, typed, cost


class ErrorModel:
    """`text` gives common words' shares of running text."""

    def __init__(
        self, pairs: Iterable[Key], text: Mapping[str, float], alphabet: str, plain: str, settings: Settings
    ) -> None:
        self.alphabet, self.settings = alphabet, settings
        self.folding = str.maketrans(alphabet, plain)
        self.keys = {
            key: (column + 0.4 * row, row)
            for row, keys in enumerate(settings["keyboard"])
            for column, key in enumerate(keys)
        }
        usable = [pair for pair in pairs if set("".join(pair)) <= set(alphabet) and len(pair[0]) < 40]
        aligned = [align(typed, word, self.folding) for typed, word in usable]
        self.errors = [edits for edits in aligned if 0 < len(edits) <= MOST_EDITS]
        self.edits = [edit for edits in self.errors for edit in edits]
        # The chances to err: in the words of the pairs or in as much running text, whichever has more.
        rate = settings["training"]["typo_rate"]
        among_pairs = substring_counts((edits[0].word, 1 / rate) for edits in self.errors)
        in_text = substring_counts((word, share * max(len(self.errors), 1) / rate) for word, share in text.items())
        self.chances: Counter[str] = among_pairs | in_text
        self.learn_edits()

    def cause(self, typed: str, other: str) -> str:
        plain, other_plain = typed.translate(self.folding), other.translate(self.folding)
        if plain == other_plain:
            return "double" if typed == other else "mark"
        (x, y), (other_x, other_y) = self.keys.get(plain, (-9, -9)), self.keys.get(other_plain, (99, 99))
        near = abs(x - other_x) <= 1.1 and abs(y - other_y) <= 1
        marked = "" if (plain, other_plain) == (typed, other) else " marked"
        return (("same row" if y == other_y else "next row") if near else "far") + marked

    def rates(self, seen: Iterable[Key], chances: Callable[[Key], str], *causes: Callable[[Key], Hashable]) -> Rates:
        """A rate for every two letters: the product of a factor for each cause, then pulled to what was seen."""
        counts = Counter(seen)
        keys = list(product(EDGE + self.settings["letters"], repeat=2))
        exposure = {key: self.chances[chances(key)] for key in keys}
        rates = dict.fromkeys(keys, (counts.total() + 1) / (sum(exposure.values()) + 1))
        rounds: list[Callable[[Key], Hashable]] = [*causes, *causes, tuple]
        for cause in rounds:
            made: defaultdict[Hashable, float] = defaultdict(lambda: STRENGTH)
            expected: defaultdict[Hashable, float] = defaultdict(lambda: STRENGTH)
            for key in keys:
                made[cause(key)] += counts[key]
                expected[cause(key)] += rates[key] * exposure[key]
            rates = {key: rate * made[cause(key)] / expected[cause(key)] for key, rate in rates.items()}
        return rates

    def learn_edits(self) -> None:
        kinds: list[list[Difference]] = [
            [edit for edit in self.edits if (len(edit.typed), len(edit.meant)) == sizes]
            for sizes in ((1, 1), (0, 1), (1, 0), (2, 2))
        ]
        substituted, omitted, extra, swapped = kinds

        def before(edit: Difference) -> str:
            return (EDGE + edit.word)[edit.at]

        def after(edit: Difference) -> str:
            return (edit.word + EDGE)[edit.at]

        def cause(key: Key) -> str:
            return self.cause(*key)

        first, second, both = (lambda key: key[0]), (lambda key: key[1]), "".join
        self.substitutions = self.rates(((s.typed, s.meant) for s in substituted), second, cause, first, second)
        self.omissions = self.rates(((before(s), s.meant) for s in omitted), both, second, cause)
        self.extras_after = self.rates(((before(s), s.typed) for s in extra), first, second, cause)
        self.extras_before = self.rates(((s.typed, after(s)) for s in extra), second, first, cause)
        self.swaps = self.rates(((s.meant[1], s.meant[0]) for s in swapped), lambda key: key[1] + key[0], first, second)
        self.swaps = {key: max(rate, exp(-ANY_SWAP)) for key, rate in self.swaps.items()}
        self.edges = []
        for edits in kinds:
            # Omissions and extras at the start have their own rows, for the edge.
            usual = sum(1 / len(edit.word) for edit in edits) + STRENGTH
            at_start = sum(edit.at == 0 for edit in edits) + STRENGTH
            at_end = sum(edit.at + len(edit.meant) == len(edit.word) for edit in edits) + STRENGTH
            self.edges += [0.0 if edits is omitted else log(usual / at_start), log(usual / at_end)]

    def edit_rate(self, edit: Difference) -> float:
        before = (EDGE + edit.word)[edit.at]
        if not edit.meant:
            return self.extras_after.get((before, edit.typed), 0)
        if not edit.typed:
            return self.omissions.get((before, edit.meant), 0)
        if len(edit.meant) == 2:
            return self.swaps.get((edit.typed[0], edit.typed[1]), 0)
        return self.substitutions.get((edit.typed, edit.meant), 0)

    def rules(self) -> dict[Key, tuple[float, int]]:
        """Typed and meant letters, with their cost and flags."""
        by_ear = {(typed, meant): cost for typed, meant, cost in spread(self.settings["by_ear"])}
        witnesses: defaultdict[Key, list[str]] = defaultdict(list)
        plain_costs: dict[Key, float] = {}
        for edits in self.errors:
            for stretch in stretches(edits):
                end = stretch.at + len(stretch.meant)
                cost = sum(-log(self.edit_rate(edit) + 1e-9) for edit in edits if stretch.at <= edit.at <= end)
                head, tail = EDGE + stretch.word[: stretch.at], stretch.word[end:] + EDGE
                for left, right in product({"", head[-1:], head[-2:]}, {"", tail[:1], tail[:2]}):
                    key = left + stretch.typed + right, left + stretch.meant + right
                    if key[0].strip() and max(len(side.strip()) for side in key) <= LONGEST_RULE:
                        witnesses[key].append(stretch.word)
                        plain_costs[key] = cost
        rules = {key: (cost, BY_EAR) for key, cost in by_ear.items()}
        for key in sorted(witnesses, key=lambda key: (len(key[0] + key[1]), key)):
            # One word misspelt again and again says less than as many different words.
            count = (len(witnesses[key]) + len(set(witnesses[key]))) / 2
            if count > RULE_DISCOUNT and key[1]:
                cost = max(-log((count - RULE_DISCOUNT) / (self.chances[key[1]] + 1)), CHEAPEST)
                inner = [rules[core] for core in cores(key) if core in rules]
                if cost < min([plain_costs[key], *(known for known, _ in inner)]) - 0.6:
                    rules[key] = cost, BY_EAR if any(flags == BY_EAR for _, flags in inner) else EDITED
        for (typed, meant), (cost, flags) in list(rules.items()):
            bare = typed.translate(self.folding)
            if flags == BY_EAR and bare not in (typed, meant.translate(self.folding)):
                rules.setdefault((bare, meant), (cost, flags | MISSING))
        return rules

    def pack(self) -> tuple[dict[str, Any], dict[str, bytes]]:
        codes = {letter: code for code, letter in enumerate(EDGE + self.alphabet)}

        def table(rates: Rates) -> bytes:
            cells = bytearray([eighths(exp(-UNHEARD_OF))]) * 65536
            for (row, column), rate in rates.items():
                cells[codes[row] << 8 | codes[column]] = eighths(min(max(rate, exp(-UNHEARD_OF)), exp(-CHEAPEST)))
            return bytes(cells)

        rules = [ErrorRule(*sides, *details) for sides, details in self.rules().items()]
        rules.sort(key=lambda rule: (rule.cost, rule.flags, rule))
        tables = {name: table(getattr(self, name)) for name in EDIT_TABLES}
        return {"edges": self.edges}, tables | pack_rules(rules, self.alphabet)


def substring_counts(words: Iterable[tuple[str, float]]) -> Counter[str]:
    counts: dict[str, Any] = defaultdict(float)
    for word, weight in words:
        padded = EDGE + word + EDGE
        for start in range(len(padded)):
            for end in range(start + 1, min(start + LONGEST_RULE + 2, len(padded)) + 1):
                counts[padded[start:end]] += weight
    counts[EDGE] /= 2
    return Counter(counts)


def cores(key: Key) -> Iterator[Key]:
    """The rule with less and less of its context."""
    typed, meant = key
    yield key
    if typed and meant and typed[0] == meant[0]:
        yield from cores((typed[1:], meant[1:]))
    if typed and meant and typed[-1] == meant[-1]:
        yield from cores((typed[:-1], meant[:-1]))
