"""The right words that another right word may have been typed for.

Only far commoner ones are worth a thought. Most words have none, and the store flags those as SETTLED.
"""

from typing import Any

from spellcorr.candidates.channel import BY_EAR, EDITED, MISSING
from spellcorr.candidates.search import Match, Search
from spellcorr.storage.store import UNLISTED, cost_of, flags_of


class RealWordErrors:
    def __init__(self, weights: dict[str, Any]) -> None:
        self.reach: float = weights["real_word_reach"]
        self.reach_by_ear: float = max(weights["real_word_reach_by_ear"], self.reach)
        self.beam: float = weights["search_beam"]

    def errors_for(self, search: Search, word: str, prior: float) -> list[Match]:
        """Those one error away. That the word also lost its diacritics is too rare."""
        found = []
        for match in search.find(word, prior + self.reach_by_ear, self.beam, 1):
            misspelt = match.faults & (BY_EAR | EDITED) and not (
                match.faults & MISSING or flags_of(match.entry) & UNLISTED
            )
            if misspelt and cost_of(match.entry) + match.channel <= prior + self.reach_of(match):
                found.append(match)
        return found

    def reach_of(self, match: Match) -> float:
        return self.reach_by_ear if match.faults & BY_EAR else self.reach
