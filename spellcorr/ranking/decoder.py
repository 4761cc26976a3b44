"""Weighs each token's options by the whole line.

A state is a word and the class of the one before. A forward pass and a backward one give each option the cost of the
best sentence through it. Where the states narrow to one, what follows cannot matter to what went before, so the
passes cover only the short stretches around tokens that have options.
"""

import cython

from spellcorr.candidates.word import MIXED, NO_CLASS, Candidate, new_word
from spellcorr.ranking.context import Context
from spellcorr.text.tokens import Token

NEVER = 1e9
NOTHING: Candidate = new_word("", 0, MIXED, 0.0, NO_CLASS)


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Option:
    """A candidate in one place."""

    candidate: Candidate
    span: int  # how many tokens it replaces
    cost: float  # before the n-grams
    missing: float  # the part of that for missing diacritics
    total: float  # with them; only differences within a token mean anything
    live: bool  # worth decoding


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class State:
    last: Candidate
    class_before: int
    forward: float
    backward: float


@cython.no_gc
@cython.freelist(256)
@cython.cclass
class Arc:
    source: State
    target: State
    option: Option | None
    cost: float


def state_in(layer: list[State], last: Candidate, class_before: int) -> State:
    for state in layer:
        if state.last is last and state.class_before == class_before:
            return state
    state = State.__new__(State)
    state.last, state.class_before, state.forward, state.backward = last, class_before, NEVER, NEVER
    layer.append(state)
    return state


class Decoder:
    def __init__(self, context: Context | None) -> None:
        self.context = context
        self.arcs: list[Arc] = []

    def decode(self, tokens: list[Token], start: int) -> None:
        """Set `total` on the live options of `tokens[start:]`. A token with no choice has `reading` instead."""
        last, class_before = NOTHING, NOTHING.word_class
        place = read = start
        while place < len(tokens):
            token = tokens[place]
            if token.reading is not None:
                place += 1
                continue
            for earlier in range(max(read, place - 2), place):
                token = tokens[earlier]
                word = token.reading
                while word is not None:
                    last, class_before, word = word, last.word_class, word.rest
            layer: list[State] = []
            state_in(layer, last, class_before).forward = 0.0
            place = read = self.decode_stretch(tokens, place, layer)
            state = layer[0]
            last, class_before = state.last, state.class_before

    def decode_stretch(self, tokens: list[Token], place: int, ends: list[State]) -> int:
        """Go on from the state in `ends` until one is left there again. Returns the place after the stretch."""
        self.arcs.clear()
        layer = ends
        following: list[State] = []
        while place < len(tokens):
            token = tokens[place]
            joined: list[State] = []
            if token.reading is not None:
                self.extend(layer, following, token.reading, None)
            else:
                for option in token.options or ():
                    if option.live:
                        self.extend(layer, following if option.span == 1 else joined, option.candidate, option)
            layer, following = following, joined
            place += 1
            if len(layer) == 1 and not following:
                break
        for state in layer:
            state.backward = 0.0
        for arc in reversed(self.arcs):
            rest = arc.cost + arc.target.backward
            arc.source.backward = min(arc.source.backward, rest)
            if arc.option is not None:
                arc.option.total = min(arc.option.total, arc.source.forward + rest)
        ends[:] = layer
        return place

    def extend(self, layer: list[State], targets: list[State], candidate: Candidate, option: Option | None) -> None:
        for source in layer:
            cost = option.cost if option is not None else candidate.cost
            last, class_before = source.last, source.class_before
            word: Candidate | None = candidate
            while word is not None:
                if self.context is not None:
                    cost -= self.context.gain(class_before, last, word)
                last, class_before, word = word, last.word_class, word.rest
            arc = Arc.__new__(Arc)
            arc.source, arc.target, arc.option, arc.cost = source, state_in(targets, last, class_before), option, cost
            arc.target.forward = min(arc.target.forward, source.forward + cost)
            self.arcs.append(arc)
