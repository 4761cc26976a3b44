"""The n-grams as a rescorer: each option gets the cost of the best sentence through it.

A state is a word and the class of the one before. A forward pass and a backward one give those costs. Two shortcuts
keep the passes short:

- Pruning. An option more than the beam behind the best of its choice is not decoded, as no context would save it.
- Stretches. Where the states narrow to one, what follows cannot matter to what went before. So only the places from a
  choice to the next such point are decoded.
"""

import cython

from spellcorr.candidates.word import NO_CLASS, Candidate, new_candidate
from spellcorr.ranking.context import Context
from spellcorr.ranking.lattice import Choice, Lattice

NEVER = 1e9
NOTHING = new_candidate("", 0, 0.0, NO_CLASS)


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class State:
    last: Candidate
    last_id: int
    class_before: int
    forward: float
    backward: float


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Arc:
    source: State
    target: State
    option: int  # -1 for a settled word
    cost: float


def state_in(layer: list[State], last: Candidate, last_id: int, class_before: int) -> State:
    for state in layer:
        if state.last is last and state.class_before == class_before:
            return state
    state = State.__new__(State)
    state.last, state.last_id, state.class_before = last, last_id, class_before
    state.forward = state.backward = NEVER
    layer.append(state)
    return state


def rebase(lattice: Lattice, choice: Choice, totals: list[float]) -> None:
    """Take out the cost of the rest of the stretch, so that what a later rescorer adds means something by itself."""
    kept = totals[choice.first]
    for option in range(choice.first, choice.end):
        total = totals[option]
        totals[option] = total - kept + lattice.cost(choice.first)


class Decoder:
    """Without `context` it only weighs a join against the two words that it would replace."""

    def __init__(self, context: Context | None, beam: float) -> None:
        self.name, self.context, self.beam = "n-grams", context, beam

    def rescore(self, lattice: Lattice) -> list[float]:
        totals = [NEVER] * len(lattice.options)
        readings = self.readings(lattice)
        last, class_before = NOTHING, NOTHING.word_class
        place = read = lattice.places.start
        while place < len(readings):
            if isinstance(readings[place], Choice):
                for earlier in range(max(read, place - 2), place):
                    reading = readings[earlier]
                    word = reading if isinstance(reading, Candidate) else None
                    while word is not None:
                        last, class_before, word = word, last.word_class, word.rest
                layer: list[State] = []
                state_in(layer, last, self.id_of(last), class_before).forward = 0.0
                place = read = self.decode_stretch(lattice, readings, place, layer, totals)
                state = layer[0]
                last, class_before = state.last, state.class_before
            else:
                place += 1
        for choice in lattice.choices:
            self.estimate_pruned(lattice, choice, totals)
            rebase(lattice, choice, totals)
        return totals

    def readings(self, lattice: Lattice) -> list[Candidate | Choice]:
        """For each place its one candidate that survives the pruning, or else its choice."""
        readings: list[Candidate | Choice] = list(lattice.places.words)
        for choice in lattice.choices:
            best, limit, live = lattice.cheapest(choice.first, choice.end), self.limit(lattice, choice), 0
            for option in range(choice.first, choice.end):
                live += lattice.cost(option) <= limit
            readings[choice.place] = choice if live > 1 or choice.joining else lattice.option(best).candidate
        return readings

    def limit(self, lattice: Lattice, choice: Choice) -> float:
        """The dearest that an option for the place alone may be."""
        return lattice.cost(lattice.cheapest(choice.first, lattice.alone_until(choice))) + self.beam

    def decode_stretch(
        self, lattice: Lattice, readings: list[Candidate | Choice], place: int, ends: list[State], totals: list[float]
    ) -> int:
        """Go on from the state in `ends` until one is left there again. Returns the place after the stretch."""
        arcs: list[Arc] = []
        layer = ends
        following: list[State] = []
        while place < len(readings):
            joined: list[State] = []
            reading = readings[place]
            if isinstance(reading, Choice):
                choice = reading
                limit = self.limit(lattice, choice)
                for number in range(choice.first, choice.end):
                    option, cost = lattice.option(number), lattice.cost(number)
                    if option.span > 1 or cost <= limit:
                        self.extend(
                            arcs, layer, joined if option.span > 1 else following, option.candidate, number, cost
                        )
            else:
                word = reading
                self.extend(arcs, layer, following, word, -1, word.cost)
            layer, following = following, joined
            place += 1
            if len(layer) == 1 and not following:
                break
        for state in layer:
            state.backward = 0.0
        for arc in reversed(arcs):
            rest = arc.cost + arc.target.backward
            arc.source.backward = min(arc.source.backward, rest)
            if arc.option >= 0:
                total = totals[arc.option]
                totals[arc.option] = min(total, arc.source.forward + rest)
        ends[:] = layer
        return place

    def extend(
        self, arcs: list[Arc], layer: list[State], targets: list[State], candidate: Candidate, option: int, own: float
    ) -> None:
        """Add an arc from each state of the layer, for a candidate that costs `own` out of context."""
        first_id = self.id_of(candidate)
        for source in layer:
            cost, last, last_id, class_before = own, source.last, source.last_id, source.class_before
            word: Candidate | None = candidate
            while word is not None:
                word_id = first_id if word is candidate else self.id_of(word)
                if self.context is not None:
                    cost -= self.context.gain(class_before, last, last_id, word, word_id)
                last, last_id, class_before, word = word, word_id, last.word_class, word.rest
            arc = Arc.__new__(Arc)
            arc.source, arc.option, arc.cost = source, option, cost
            arc.target = state_in(targets, last, last_id, class_before)
            arc.target.forward = min(arc.target.forward, source.forward + cost)
            arcs.append(arc)

    def id_of(self, word: Candidate) -> int:
        return -1 if self.context is None else self.context.id_of(word)

    def estimate_pruned(self, lattice: Lattice, choice: Choice, totals: list[float]) -> None:
        """An option that was not decoded is taken to fit its context as well as the best decoded one."""
        least, offset = NEVER / 10, 0.0
        for option in range(choice.first, lattice.alone_until(choice)):
            total = totals[option]
            if total < least:
                least, offset = total, total - lattice.cost(option)
        for option in range(choice.first, choice.end):
            total = totals[option]
            if total >= NEVER / 10:
                totals[option] = lattice.cost(option) + offset
