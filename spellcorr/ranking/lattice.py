"""A line with its options: the value that passes from propose, through each rescorer, to decide.

A *place* is a word or sign of the line, or of the few before it. Most places are settled. Each of the others has a
`Choice` among options, the first of which leaves the word alone. All options stand in one list, and `costs` goes with
it. A cost is in nats, and only its difference from the others of its choice means anything.
"""

from typing import Protocol

import cython

from spellcorr.candidates.channel import MISSING
from spellcorr.candidates.word import Candidate, Word
from spellcorr.ranking.background import Background
from spellcorr.text.lines import Line
from spellcorr.text.traits import FIXED, MIXED, OPENING


class Rescorer(Protocol):
    """One source of evidence about a line. `NoisyChannel` runs them in order."""

    @property
    def name(self) -> str: ...

    def rescore(self, lattice: Lattice) -> list[float]:
        """A new list of costs, one for each of `lattice.options`."""
        ...


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Option:
    """A candidate in one place."""

    candidate: Candidate
    span: int  # how many places it replaces
    missing: float  # the part of its cost that is for missing diacritics


@cython.no_gc
@cython.freelist(64)
@cython.cclass
class Choice:
    """The options `first:end` compete for a place."""

    place: int
    first: int
    end: int
    joining: bool  # one of them, or of the choice before, joins two places


@cython.no_gc
@cython.freelist(8)
@cython.cclass
class Places:
    """What was typed: `words[first:]` is the line. A line that starts a sentence has a stop put before it."""

    line: Line
    words: list[Word]
    start: int  # from here on there may be choices. Those before the line serve only as its context.
    first: int
    stop: int  # the place of that stop, or -1
    background: Background  # what the rest of the input says
    asked: bool  # the line is one word, which somebody asks about

    def token(self, place: int) -> int:
        return self.line.first - self.first + place + (place < self.stop)

    def traits(self, place: int) -> int:
        return MIXED | FIXED | OPENING if place == self.stop else self.line.tokens.traits(self.token(place))


@cython.no_gc
@cython.freelist(8)
@cython.cclass
class Lattice:
    places: Places
    foreign: set[int] | None  # the places in phrases of another language
    choices: list[Choice]  # in order of place
    options: list[Option]
    costs: list[float]
    source: Lattice | None  # what it was before the last rescorer
    rescorer: str  # the name of that one

    def rescored(self, rescorer: str, costs: list[float]) -> Lattice:
        if len(costs) != len(self.options):
            raise ValueError(f"the rescorer {rescorer} gave {len(costs)} costs for {len(self.options)} options")
        lattice = new_lattice(self.places, self.foreign, self.choices, self.options, costs)
        lattice.source, lattice.rescorer = self, rescorer
        return lattice

    def before(self, rescorer: str, option: int) -> float:
        """The option's cost before that rescorer saw it."""
        if self.source is None or self.rescorer == rescorer:
            return (self if self.source is None else self.source).costs[option]
        return self.source.before(rescorer, option)

    def added(self, rescorer: str, option: int) -> float:
        """What that rescorer added to the option's cost."""
        if self.source is None:
            return 0.0
        if self.rescorer == rescorer:
            return self.cost(option) - self.source.cost(option)
        return self.source.added(rescorer, option)

    def cost(self, option: int) -> float:
        return self.costs[option]

    def option(self, option: int) -> Option:
        return self.options[option]

    def cheapest(self, first: int, end: int) -> int:
        """Of the options `first:end`, or -1 if there are none."""
        best = -1
        for option in range(first, end):
            if best < 0 or self.cost(option) < self.cost(best):
                best = option
        return best

    def alone_until(self, choice: Choice) -> int:
        """The end of the choice's options that replace just its own place. Those that join come last."""
        end = choice.end
        while self.option(end - 1).span > 1:
            end -= 1
        return end


def new_lattice(
    places: Places, foreign: set[int] | None, choices: list[Choice], options: list[Option], costs: list[float]
) -> Lattice:
    lattice = Lattice.__new__(Lattice)
    lattice.places, lattice.foreign, lattice.choices = places, foreign, choices
    lattice.options, lattice.costs, lattice.source, lattice.rescorer = options, costs, None, ""
    return lattice


def new_option(candidate: Candidate, span: int, missing: float) -> Option:
    """`missing` is what it would cost, here, to have left diacritics out."""
    option = Option.__new__(Option)
    option.candidate, option.span = candidate, span
    option.missing = missing if candidate.faults & MISSING else 0.0
    return option


def cost_of_option(option: Option, opening: bool) -> float:
    return (option.candidate.opening_cost if opening else option.candidate.cost) + option.missing
