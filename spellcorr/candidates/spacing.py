"""Candidates with a space put in or taken out, and those from the model's list of well-known mistakes."""

from typing import Any

from spellcorr.candidates import channel as errors
from spellcorr.candidates import word as words
from spellcorr.candidates.pricing import Pricing
from spellcorr.candidates.search import Search
from spellcorr.candidates.word import Candidate, Word
from spellcorr.providers import store as layout
from spellcorr.providers.store import Store, cost_of, flags_of

LOWER, UPPER, MISSING = words.LOWER, words.UPPER, errors.MISSING
UNLISTED, EITHER = layout.UNLISTED, layout.EITHER
LIKELIEST_WORD = 3.0  # no word costs less
PART_BEAM = 3.0  # among the diacritic variants of one part


class Spacing:
    def __init__(self, settings: dict[str, Any], store: Store, search: Search, pricing: Pricing) -> None:
        self.store, self.search, self.pricing = store, search, pricing
        self.last_store = self.search.stores[len(self.search.stores) - 1]  # the user's words, if there are any
        self.mistakes: dict[str, list[tuple[str, float, bool]]] = settings["mistakes"]
        self.mistake_starts = {typed.partition(" ")[0] for typed in self.mistakes if " " in typed}
        spacing = settings["spacing"]
        self.lost_space: float = spacing["lost_space"]
        self.stray_space: float = spacing["stray_space"]
        self.lost_after: dict[str, float] = spacing["lost_after"]
        self.stray_after: dict[str, float] = spacing["stray_after"]
        self.stray_before: dict[str, float] = spacing["stray_before"]
        self.rarest_part: float = spacing["rarest_part"]

    def splits(self, text: str, shape: int, bound: float, parts: int) -> list[Candidate]:
        """`text` as two to `parts` words, each with any diacritics, at a cost of at most `bound`."""
        found: list[Candidate] = []
        for cut in range(1, len(text)):
            for match in self.search.variants(text[:cut], PART_BEAM):
                channel = self.lost_after.get(match.text, self.lost_space)
                left = bound - cost_of(match.entry) - match.channel - channel
                if left < LIKELIEST_WORD or not self.can_be_part(match.entry):
                    continue
                rest = self.best_reading(text[cut:], UPPER if shape == UPPER else LOWER, left, parts - 1)
                if rest is not None:
                    first = self.pricing.candidate(match.text, match.entry, shape, "", match.channel, match.faults)
                    found.append(self.pricing.prepend(first, rest, channel))
                    bound = min(bound, first.opening_cost + PART_BEAM)
        return found

    def best_reading(self, text: str, shape: int, bound: float, parts: int) -> Candidate | None:
        best = None
        for match in self.search.variants(text, PART_BEAM):
            if self.can_be_part(match.entry):
                candidate = self.pricing.candidate(match.text, match.entry, shape, "", match.channel, match.faults)
                if candidate.cost + (candidate.faults & MISSING) < bound:
                    best, bound = candidate, candidate.cost + (candidate.faults & MISSING)
        if best is None and parts > 1:
            for candidate in self.splits(text, shape, bound, parts):
                if candidate.cost < bound:
                    best, bound = candidate, candidate.cost
        return best

    def can_be_part(self, entry: int) -> bool:
        return not flags_of(entry) & UNLISTED and cost_of(entry) <= self.rarest_part

    def joins(self, first: Word, second: Word) -> list[Candidate] | None:
        """Two typed words as one, or as a well-known mistake."""
        shape = UPPER if second.shape == UPPER and len(first.text) == 1 else first.shape
        if second.shape != (UPPER if shape == UPPER else LOWER):
            return None
        if first.text in self.mistake_starts:
            found = self.listed(f"{first.text} {second.text}", shape)
            if found is not None:
                return found
        entry = self.store.entry(first.text, second.text)
        if not entry or flags_of(entry) & (UNLISTED | EITHER):
            return None
        channel = min(
            self.stray_after.get(first.text, self.stray_space), self.stray_before.get(second.text, self.stray_space)
        )
        return [self.pricing.candidate(first.text + second.text, entry, shape, "spacing", channel, 0)]

    def listed(self, text: str, shape: int) -> list[Candidate] | None:
        """What the list of mistakes offers for `text`."""
        offers = self.mistakes.get(text)
        if offers is None:
            return None
        found = []
        for meant, channel, missing in offers:
            candidate = self.phrase(meant, shape)
            if candidate is not None:
                spaced = " " in text or " " in meant
                candidate.kind = "spacing" if spaced else "real-word" if self.is_listed(text) else "spelling"
                candidate.channel, candidate.faults = channel, MISSING if missing else 0
                candidate.cost += channel
                candidate.opening_cost += channel
                found.append(candidate)
        return found

    def is_listed(self, text: str) -> bool:
        entry = self.store.entry(text)
        return entry != 0 and not flags_of(entry) & UNLISTED

    def phrase(self, text: str, shape: int) -> Candidate | None:
        """The candidate for known words parted by spaces."""
        head, _, tail = text.partition(" ")
        entry = self.store.entry(head) or self.last_store.entry(head)
        if not entry:
            return None
        first = self.pricing.candidate(head, entry, shape, "", 0.0, 0)
        if not tail:
            return first
        rest = self.phrase(tail, UPPER if shape == UPPER else LOWER)
        return None if rest is None else self.pricing.prepend(first, rest, 0.0)
