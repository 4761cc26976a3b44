"""Candidates with a space put in or taken out, and those from the model's list of well-known mistakes."""

from spellcorr.candidates.channel import MISSING, WELL_KNOWN
from spellcorr.candidates.pricing import Pricing, followed_by, mistyped
from spellcorr.candidates.search import Search
from spellcorr.candidates.word import Candidate, Word
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import COMPOUND, EITHER, UNLISTED, Store, cost_of, flags_of
from spellcorr.text.traits import LOWER, UPPER

EVERY_LETTER = 0xFFFFFFFF


class Spacing:
    def __init__(self, model: Model, stores: list[Store], search: Search, pricing: Pricing) -> None:
        self.store, self.search, self.pricing = stores[0], search, pricing
        self.last_store = stores[len(stores) - 1]  # the user's words, if there are any
        self.mistakes: dict[str, list[tuple[str, float, bool]]] = model.settings["mistakes"]
        self.mistake_starts = {typed.partition(" ")[0] for typed in self.mistakes if " " in typed}
        self.mistake_filter = bytearray(1 << 16)
        for typed in self.mistakes:
            self.mistake_filter[hash_of(typed.partition(" ")[0]) & 0xFFFF] = True
        spacing = model.settings["spacing"]
        self.lost_space: float = spacing["lost_space"]
        self.stray_space: float = spacing["stray_space"]
        self.stray_in_compound: float = spacing["stray_in_compound"]
        self.lost_after: dict[str, float] = spacing["lost_after"]
        self.stray_after: dict[str, float] = spacing["stray_after"]
        self.stray_before: dict[str, float] = spacing["stray_before"]
        self.prefixes = (
            {head for head in self.stray_after if head in model.settings["prefixes"]} if model.version > 1 else set()
        )
        self.familiar: float = spacing["familiar"][0]
        self.familiar_share: float = spacing["familiar"][1]
        self.rarest_part: float = spacing["rarest_part"]
        self.join_reach: float = spacing["join_reach"]
        self.most_parts: int = spacing["most_parts"]
        self.likeliest_word: float = spacing["likeliest_word"]
        self.part_beam: float = spacing["part_beam"]
        self.room_for_an_error: float = spacing["room_for_an_error"]

    def splits(self, text: str, shape: int, bound: float, parts: int) -> list[Candidate]:
        """`text` as two to `parts` words, each with any diacritics, at a cost of at most `bound`."""
        found: list[Candidate] = []
        for match in self.search.heads(text, self.rarest_part):
            channel = self.lost_after.get(match.text, self.lost_space)
            left = bound - cost_of(match.entry) - match.channel - channel
            if left >= self.likeliest_word and self.can_be_part(match.entry):
                tail, tail_shape = text[len(match.text) :], UPPER if shape == UPPER else LOWER
                # Those who leave out the space after a little word also misspell the word that follows.
                rest = self.best_reading(tail, tail_shape, left, parts - 1, channel < self.lost_space)
                if rest is not None:
                    head = self.pricing.as_meant(match.text, match.entry, shape, match.channel, match.faults)
                    first = followed_by(head, rest, channel)
                    found.append(first)
                    bound = min(bound, first.opening_cost + self.part_beam)
        return found

    def best_reading(self, text: str, shape: int, bound: float, parts: int, misspelt: bool) -> Candidate | None:
        best = None
        if misspelt and len(text) > 3 and bound > self.room_for_an_error:
            matches = self.search.find(text, bound - self.part_beam, 0.0, 1) or self.search.variants(
                text, self.part_beam
            )
        else:
            matches = self.search.variants(text, self.part_beam)
        for match in matches:
            if self.can_be_part(match.entry):
                candidate = self.pricing.as_meant(match.text, match.entry, shape, match.channel, match.faults)
                if candidate.cost + (candidate.faults & MISSING) < bound:
                    best, bound = candidate, candidate.cost + (candidate.faults & MISSING)
        if best is None and parts > 1 and bound > self.lost_space + 2 * self.likeliest_word:
            for candidate in self.splits(text, shape, bound, parts):
                if candidate.cost < bound:
                    best, bound = candidate, candidate.cost
        return best

    def can_be_part(self, entry: int) -> bool:
        return not flags_of(entry) & UNLISTED and cost_of(entry) <= self.rarest_part

    def may_start_mistake(self, key: int) -> bool:
        """Of the word with this hash. Most are ruled out without a look at their text."""
        return self.mistake_filter[key & 0xFFFF] != 0

    def joins(self, first: Word, second: Word) -> list[Candidate] | None:
        """Two typed words as one, or as a well-known mistake."""
        shape = UPPER if second.shape == UPPER and len(first.text) == 1 else first.shape
        if second.shape != (UPPER if shape == UPPER else LOWER):
            return None
        if first.sequels == EVERY_LETTER:
            found = self.listed(f"{first.text} {second.text}", shape)
            if found is not None:
                return found
        entry = self.store.entry(first.text, second.text)
        if not entry or flags_of(entry) & EITHER or (flags_of(entry) & UNLISTED and first.text not in self.prefixes):
            return None
        channel = min(
            self.stray_after.get(first.text, self.stray_space), self.stray_before.get(second.text, self.stray_space)
        )
        if flags_of(entry) & COMPOUND and channel < self.stray_space:
            channel = min(channel, self.stray_in_compound)
        channel += self.familiarity(cost_of(entry))
        if cost_of(entry) + channel > first.opening_cost + second.cost + self.join_reach:
            return None
        joined = self.pricing.as_meant(first.text + second.text, entry, shape, channel, 0)
        # No list has all the words with a prefix.
        return [mistyped(joined, "spacing", -self.pricing.unlisted if joined.flags & UNLISTED else 0.0, 0, False)]

    def familiarity(self, prior: float) -> float:
        """How much less often a word is parted for being so common that everybody knows its look."""
        return self.familiar_share * max(self.familiar - prior, 0.0)

    def listed(self, text: str, shape: int) -> list[Candidate] | None:
        """What the list of mistakes offers for `text`."""
        offers = self.mistakes.get(text)
        if offers is None:
            return None
        found = []
        for meant, channel, missing in offers:
            candidate = self.phrase(meant, shape)
            if candidate is not None:
                spaced = text.count(" ") != meant.count(" ")
                kind = "spacing" if spaced else "real-word" if " " in text or self.store.is_listed(text) else "spelling"
                found.append(mistyped(candidate, kind, channel, WELL_KNOWN | (MISSING if missing else 0), False))
        return found

    def phrase(self, text: str, shape: int) -> Candidate | None:
        """The candidate for known words parted by spaces."""
        head, _, tail = text.partition(" ")
        entry = self.store.entry(head) or self.last_store.entry(head)
        if not entry:
            return None
        first = self.pricing.as_meant(head, entry, shape, 0.0, 0)
        if not tail:
            return first
        rest = self.phrase(tail, UPPER if shape == UPPER else LOWER)
        return None if rest is None else followed_by(first, rest, 0.0)
