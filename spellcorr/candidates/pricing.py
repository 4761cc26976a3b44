"""Turns what the search finds into candidates, and adds what the typed word's case says for or against each."""

from math import exp, log
from typing import Any

from spellcorr.candidates import word as words
from spellcorr.candidates.word import Candidate
from spellcorr.providers import store as layout
from spellcorr.providers.ngram_tables import WordBigrams
from spellcorr.providers.store import capital_of, class_of, cost_of, flags_of

LOWER, TITLE = words.LOWER, words.TITLE
NAME, ACRONYM, UNLISTED = layout.NAME, layout.ACRONYM, layout.UNLISTED


def capital_level(share: float) -> int:
    """How often a word is capitalised inside a sentence, as the store keeps it."""
    share = min(max(share, 1e-6), 1 - 1e-6)
    return min(max(round(log(share / (1 - share)) / 0.7) + 8, 0), NAME - 1)


def capital_share(level: int) -> float:
    return 1 / (1 + exp(-0.7 * (level - 8)))


class Pricing:
    def __init__(self, weights: dict[str, Any], bigrams: WordBigrams | None) -> None:
        self.bigrams = bigrams
        self.lower_costs = [-log(1 - capital_share(level)) for level in range(NAME)] + [weights["lower_case_name"]]
        self.title_costs = [-log(capital_share(level)) for level in range(NAME)] + [0.0]
        self.capitals: float = weights["capitals"]
        self.unlisted: float = weights["unlisted_candidate"]

    def candidate(self, text: str, entry: int, shape: int, kind: str, channel: float, faults: int) -> Candidate:
        """The store's word `text`, typed in `shape`."""
        candidate = self.plain(text, cost_of(entry), class_of(entry))
        candidate.kind, candidate.channel, candidate.faults, candidate.flags = kind, channel, faults, flags_of(entry)
        cost = candidate.prior + channel + (self.unlisted if kind and candidate.flags & UNLISTED else 0.0)
        level = capital_of(entry)
        candidate.cost = candidate.opening_cost = cost
        if shape == LOWER:
            candidate.cost = candidate.opening_cost = cost + self.lower_costs[level]
            if level == NAME and not candidate.flags & ACRONYM:
                candidate.text = text.capitalize()
                candidate.kind = kind or "case"
        elif shape == TITLE:
            candidate.cost += self.title_costs[level]
        elif not candidate.flags & ACRONYM:
            candidate.cost += self.capitals
        return candidate

    def plain(self, text: str, prior: float, word_class: int) -> Candidate:
        candidate = Candidate(text, prior, word_class)
        if self.bigrams is not None:
            candidate.id = self.bigrams.id_of(text)
        return candidate

    def prepend(self, first: Candidate, rest: Candidate, channel: float) -> Candidate:
        """Make `first` the candidate for its own word and those of `rest`."""
        first.text, first.rest, first.kind = f"{first.text} {rest.text}", rest, "spacing"
        first.channel += rest.channel + channel
        first.cost += rest.cost + channel
        first.opening_cost += rest.cost + channel
        first.faults |= rest.faults
        return first
