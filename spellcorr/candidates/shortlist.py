"""The cheapest candidates of a word, in order."""

import cython

from spellcorr.candidates.channel import MISSING
from spellcorr.candidates.word import Candidate


@cython.no_gc
@cython.freelist(4)
@cython.cclass
class Shortlist:
    """Keeps up to `most`. `dearest` is the cost of leaving the word alone."""

    candidates: list[Candidate] | None
    dearest: float
    most: int

    def offer(self, candidate: Candidate, reach: float) -> None:
        """Keep it if it costs at most `reach` more than the word. Of two ways to one text, keep the cheaper."""
        if candidate.opening_cost > self.dearest + reach:
            return
        if self.candidates is None:
            self.candidates = []
        kept, place = self.candidates, 0
        for other in kept:
            if other.key == candidate.key and other.text == candidate.text:
                if candidate.cost >= other.cost or other.variant:
                    return
                kept.remove(other)
                break
        for other in kept:
            place += other.opening_cost <= candidate.opening_cost
        kept.insert(place, candidate)
        if len(kept) > self.most:
            kept.pop()

    def bound(self, reach: float, beam: float, doubt: float) -> float:
        """The dearest that a further one may be. One that restores diacritics may yet prove `doubt` dearer."""
        bound = self.dearest + reach
        if self.candidates is not None:
            for other in self.candidates:
                bound = min(bound, other.cost + beam + (doubt if other.faults & MISSING else 0.0))
        return bound


def shortlist_for(typed: Candidate, most: int, unexplained: float, term_reach: float) -> Shortlist:
    """A word that morphology explains may still be a typo, so it is taken to cost up to `term_reach` more."""
    shortlist = Shortlist.__new__(Shortlist)
    cost = max(typed.cost, typed.opening_cost)
    shortlist.candidates, shortlist.most = None, most
    shortlist.dearest = min(max(unexplained, cost), cost + term_reach)
    return shortlist
