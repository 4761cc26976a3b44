"""Makes candidates of stored words, and adds what the typed word's case says for or against each."""

from array import array
from math import exp, log
from typing import Any

from spellcorr.candidates.word import Candidate, new_candidate
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import ACRONYM, NAME, UNLISTED, capital_of, class_of, cost_of, flags_of
from spellcorr.text.traits import LOWER, TITLE


def capital_level(share: float) -> int:
    """How often a word is capitalised inside a sentence, as the store keeps it."""
    share = min(max(share, 1e-6), 1 - 1e-6)
    return min(max(round(log(share / (1 - share)) / 0.7) + 8, 0), NAME - 1)


def capital_share(level: int) -> float:
    return 1 / (1 + exp(-0.7 * (level - 8)))


def needs_capital(entry: int, shape: int) -> bool:
    return shape == LOWER and capital_of(entry) == NAME and not flags_of(entry) & ACRONYM


def mistyped(word: Candidate, kind: str, channel: float, faults: int, variant: bool) -> Candidate:
    """The same words as a correction of this kind, for errors that cost `channel` more."""
    candidate = new_candidate(word.text, word.key, word.prior, word.word_class)
    candidate.flags, candidate.rest, candidate.kind, candidate.variant = word.flags, word.rest, kind, variant
    candidate.channel, candidate.faults = word.channel + channel, word.faults | faults
    candidate.cost, candidate.opening_cost = word.cost + channel, word.opening_cost + channel
    return candidate


def followed_by(first: Candidate, rest: Candidate, channel: float) -> Candidate:
    """The first word and then the rest, typed as one at the cost of `channel`."""
    candidate = mistyped(first, "spacing", 0.0, rest.faults, False)
    candidate.text, candidate.rest = f"{first.text} {rest.text}", rest
    candidate.channel += rest.channel + channel
    candidate.cost += rest.cost + channel
    candidate.opening_cost += rest.cost + channel
    return candidate


class Pricing:
    """`spellings` says how the user writes their own words."""

    def __init__(self, weights: dict[str, Any], spellings: dict[str, str]) -> None:
        shares = [capital_share(level) for level in range(NAME)]
        self.lower_costs = array("d", [*(-log(1 - share) for share in shares), weights["lower_case_name"]])
        self.title_costs = array("d", [*(-log(share) for share in shares), 0.0])
        self.capitals: float = weights["capitals"]
        self.unlisted: float = weights["unlisted_candidate"]
        self.spellings = spellings

    def as_typed(self, text: str, key: int, entry: int, shape: int) -> Candidate:
        """The store's word of `entry`, typed in `shape`."""
        candidate = new_candidate(text, key, cost_of(entry), class_of(entry))
        candidate.flags, candidate.variant = flags_of(entry), True
        if shape == LOWER:
            candidate.opening_cost = candidate.cost = candidate.cost + self.lower_costs[capital_of(entry)]
        elif shape == TITLE:
            candidate.cost += self.title_costs[capital_of(entry)]
        elif not candidate.flags & ACRONYM:
            candidate.cost += self.capitals
        return candidate

    def as_meant(self, text: str, entry: int, shape: int, channel: float, faults: int) -> Candidate:
        """The same, where something else was typed for it."""
        candidate = self.as_typed(text, hash_of(text), entry, shape)
        extra = channel + (self.unlisted if candidate.flags & UNLISTED else 0.0)
        candidate.channel, candidate.faults, candidate.variant = channel, faults, False
        candidate.cost += extra
        candidate.opening_cost += extra
        if needs_capital(entry, shape):
            candidate.text = text.capitalize()
        elif self.spellings:
            candidate.text = self.spellings.get(text, text)
        return candidate
