"""Turns what the search finds into candidates, and adds what the typed word's case says for or against each."""

from array import array
from math import exp, log
from typing import Any

from spellcorr.candidates import word as words
from spellcorr.candidates.search import Match
from spellcorr.candidates.word import Candidate, blank
from spellcorr.storage import store as layout
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import capital_of, class_of, cost_of, flags_of

LOWER, TITLE = words.LOWER, words.TITLE
NAME, ACRONYM, UNLISTED = layout.NAME, layout.ACRONYM, layout.UNLISTED


def capital_level(share: float) -> int:
    """How often a word is capitalised inside a sentence, as the store keeps it."""
    share = min(max(share, 1e-6), 1 - 1e-6)
    return min(max(round(log(share / (1 - share)) / 0.7) + 8, 0), NAME - 1)


def capital_share(level: int) -> float:
    return 1 / (1 + exp(-0.7 * (level - 8)))


def needs_capital(entry: int, shape: int) -> bool:
    return shape == LOWER and capital_of(entry) == NAME and not flags_of(entry) & ACRONYM


def add_cost(candidate: Candidate, cost: float) -> None:
    candidate.cost += cost
    candidate.opening_cost += cost


class Pricing:
    def __init__(self, weights: dict[str, Any]) -> None:
        shares = [capital_share(level) for level in range(NAME)]
        self.lower_costs = array("d", [*(-log(1 - share) for share in shares), weights["lower_case_name"]])
        self.title_costs = array("d", [*(-log(share) for share in shares), 0.0])
        self.capitals: float = weights["capitals"]
        self.unlisted: float = weights["unlisted_candidate"]

    def price(self, candidate: Candidate, entry: int, shape: int) -> None:
        """Make it the store's word of `entry`, typed in `shape`."""
        candidate.word_class, candidate.flags = class_of(entry), flags_of(entry)
        candidate.prior = candidate.cost = candidate.opening_cost = cost_of(entry)
        if shape == LOWER:
            add_cost(candidate, self.lower_costs[capital_of(entry)])
        elif shape == TITLE:
            candidate.cost += self.title_costs[capital_of(entry)]
        elif not candidate.flags & ACRONYM:
            candidate.cost += self.capitals

    def stored(self, text: str, entry: int, shape: int, kind: str, channel: float) -> Candidate:
        candidate = Candidate.__new__(Candidate)
        blank(candidate, text, hash_of(text), 0.0, 0)
        self.price(candidate, entry, shape)
        candidate.kind, candidate.channel = kind, channel
        add_cost(candidate, channel + (self.unlisted if candidate.flags & UNLISTED else 0.0))
        if needs_capital(entry, shape):
            candidate.text = text.capitalize()
        return candidate

    def matched(self, match: Match, shape: int, kind: str) -> Candidate:
        candidate = self.stored(match.text, match.entry, shape, kind, match.channel)
        candidate.faults = match.faults
        return candidate

    def prepend(self, first: Candidate, rest: Candidate, channel: float) -> Candidate:
        """Make `first` the candidate for its own word and those of `rest`."""
        first.text, first.rest, first.kind = f"{first.text} {rest.text}", rest, "spacing"
        first.channel += rest.channel + channel
        first.faults |= rest.faults
        add_cost(first, rest.cost + channel)
        return first
