"""The right words that another right word may have been typed for.

Far commoner ones are always worth a thought. Most words have none, and the store flags those as SETTLED. The others,
such as the same word with another ending, are sought only where a word is out of place among its neighbours. How far
out of place it must be depends on the likeliest of them, which the store tells by a grade.
"""

from math import ceil
from typing import Any

from spellcorr.candidates.channel import BY_EAR, EDITED, MISSING
from spellcorr.candidates.search import Match, Search
from spellcorr.storage.store import GRADES, LOWEST_GRADE, SETTLED, UNLISTED, flags_of


class RealWordErrors:
    """A word's lead is how much cheaper it is than the likeliest other one, with the error."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.reach: float = weights["real_word_reach"]
        self.close_reach: float = weights["close_look_reach"]
        self.beam: float = weights["search_beam"]
        self.step: float = (self.close_reach - self.reach) * LOWEST_GRADE / GRADES

    def errors_for(self, search: Search, word: str, prior: float, closely: bool) -> list[Match]:
        """Those one error away. That the word also lost its diacritics is too rare."""
        found = []
        reach, beam = (self.close_reach, self.close_reach) if closely else (self.reach, self.beam)
        for match in search.find(word, prior + reach, beam, 1):
            if match.faults & (BY_EAR | EDITED) and not (match.faults & MISSING or flags_of(match.entry) & UNLISTED):
                found.append(match)
        return found

    def flags_for(self, lead: float) -> int:
        if lead <= self.reach:
            return 0
        return SETTLED | (LOWEST_GRADE * ceil((lead - self.reach) / self.step) if lead < self.close_reach else 0)

    def lead_by(self, flags: int) -> float:
        """The most that it can be, for a word that has a grade."""
        return self.reach + self.step * (flags & GRADES) / LOWEST_GRADE
