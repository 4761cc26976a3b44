"""The context network: how much likelier any candidate is in a place than anywhere, by both sides of that place.

A token's vector is the sum of its features' rows. One LSTM reads the tokens before the place and another those after
it. Their states go through a hidden layer, which gives a query. A candidate scores the product of the query with its
own vector, and what a small layer makes of the two together.

`network.bin` has these tables, and the layers' shapes in its header. `kernel.py` gives their layouts.

    features, rows   hashed, for its slots alone: a feature; and for each slot its row in `vectors`
    vectors          a token's vector is always the sum of two words', so that it can be a blend
    left, right      the LSTMs
    hidden, query, candidate, match

The query comes with the place's part of the `candidate` layer's sum after it.
"""

from array import array

from spellcorr.ranking.kernel import Dense, Recurrence, Vectors, dot, rectify, values
from spellcorr.storage.hashed import slot_of
from spellcorr.storage.table import TableFile, damaged

ROOM = 128  # tokens in a window


class ContextNetwork:
    """`clear` a window, `add` its tokens' features, `read` it; then `look` at a place, and `score` candidates there."""

    def __init__(self, file: TableFile) -> None:
        layers = {name: Dense(file.table(name), shape) for name, shape in file.meta["layers"].items()}
        self.features, self.rows = file.table("features"), file.table("rows")
        self.left, self.right = Recurrence(layers["left"]), Recurrence(layers["right"])
        self.hidden_layer, self.query_layer = layers["hidden"], layers["query"]
        self.candidate_layer, self.match_layer = layers["candidate"], layers["match"]
        self.room, self.size, self.width = ROOM, self.left.size, self.left.width
        if not layers_fit(file.meta["layers"], self.size, self.width):
            raise damaged(file.path)
        self.vectors = Vectors(file.table("vectors"), self.size)
        self.scale: float = file.meta["scale"]  # of the product of a query with a vector
        self.tokens, self.candidate = values(ROOM * self.size), values(self.size)
        self.states = values(2 * (ROOM + 2) * self.width)  # for each token, and one off each end: the left, the right
        self.around, self.hidden = values(2 * self.width), values(self.hidden_layer.outputs)
        self.query, self.matches = values(self.query_layer.outputs), values(self.candidate_layer.outputs)

    def clear(self, count: int) -> None:
        for unit in range(count * self.size):
            self.tokens[unit] = 0
        for unit in range(2 * (count + 2) * self.width):
            self.states[unit] = 0

    def add(self, token: int, feature: int, times: int) -> None:
        """To a token of the window or, for -1, to the next candidate. A token takes each of a sure word's twice."""
        for _ in range(times):
            if token < 0:
                self.sum_up(feature, self.candidate, 0)
            else:
                self.sum_up(feature, self.tokens, token * self.size)

    def sum_up(self, feature: int, sums: array[int], at: int) -> None:
        """Add the feature's row to `sums[at:]`."""
        slot = slot_of(self.features, feature) if feature else -1
        if slot >= 0:
            self.vectors.add(self.rows.cell(slot), sums, at)

    def add_sum(self, token: int, sums: array[int], at: int, times: int) -> None:
        """As `add`, for features that were summed up before."""
        if token < 0:
            add_times(times, sums, at, self.candidate, 0, self.size)
        else:
            add_times(times, sums, at, self.tokens, token * self.size, self.size)

    def read(self, count: int, first: int, last: int) -> None:
        """As far as is needed to look at the places from `first` to `last` of so many."""
        self.left.forget()
        for token in range(last):
            self.step(self.left, token, 0)
        self.right.forget()
        for token in range(count - 1, first, -1):
            self.step(self.right, token, 1)

    def step(self, reader: Recurrence, token: int, side: int) -> None:
        reader.step(self.tokens, token * self.size)
        at = (2 * (token + 1) + side) * self.width
        for unit in range(self.width):
            self.states[at + unit] = reader.vector[self.size + unit]

    def look(self, first: int, last: int) -> None:
        """At the place of the tokens from `first` to `last`, which it does not see."""
        for unit in range(self.width):
            self.around[unit] = self.states[2 * first * self.width + unit]
            self.around[self.width + unit] = self.states[(2 * (last + 2) + 1) * self.width + unit]
        self.hidden_layer.apply(self.around, self.hidden)
        rectify(self.hidden)
        self.query_layer.apply(self.hidden, self.query)

    def score(self) -> float:
        """In nats, of the candidate whose features were added since the last."""
        self.candidate_layer.apply(self.candidate, self.matches)
        for unit in range(len(self.matches)):
            self.matches[unit] = min(max(self.matches[unit] + self.query[self.size + unit], 0), 32767)
        score = (
            dot(self.query, self.candidate, self.size) * self.scale + self.match_layer.output(0, self.matches) / 256.0
        )
        for unit in range(self.size):
            self.candidate[unit] = 0
        return score


def add_times(times: int, source: array[int], start: int, target: array[int], at: int, count: int) -> None:
    for unit in range(count):
        target[at + unit] += times * source[start + unit]


def layers_fit(shapes: dict[str, list[int]], size: int, width: int) -> bool:
    """Whether each takes what the one before gives. The compiled loops check no bounds."""
    hidden, match, reader = shapes["hidden"][1], shapes["candidate"][1], [size + width, 4 * width]
    fitting = {"left": reader, "right": reader, "hidden": [2 * width, hidden], "query": [hidden, size + match]}
    fitting |= {"candidate": [size, match], "match": [match, 1]}
    return size > 0 and {name: shape[:2] for name, shape in shapes.items()} == fitting
