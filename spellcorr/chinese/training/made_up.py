"""Makes pairs from right text, for the kinds of writing that the real pairs lack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from random import Random

from spellcorr.chinese.training.confusions import Aligned


class Mistyper:
    """`errors` are what is typed, what is meant, and how often. `flattening` is the power of that rate."""

    def __init__(self, errors: Iterable[tuple[str, str, float]], flattening: float) -> None:
        self.typed: defaultdict[str, list[str]] = defaultdict(list)
        rates: defaultdict[str, list[float]] = defaultdict(list)
        for typed, meant, rate in errors:
            self.typed[meant].append(typed)
            rates[meant].append(rate**flattening)
        self.totals = {meant: list(accumulate(each)) for meant, each in rates.items()}
        self.random = Random(0)

    def pairs(self, symbols: str, rate: float, source: int) -> Iterator[Aligned]:
        """`rate` is the share of the symbols that are mistyped."""
        letters, places = list(symbols), [place for place, meant in enumerate(symbols) if meant in self.totals]
        weights = [self.totals[symbols[place]][-1] for place in places]
        for place in self.random.choices(places, weights, k=round(rate * len(symbols))) if places else ():
            [letters[place]] = self.random.choices(self.typed[symbols[place]], cum_weights=self.totals[symbols[place]])
        for typed, meant in zip("".join(letters).split("\n")[1:], symbols.split("\n")[1:], strict=True):
            yield Aligned(f"\n{typed}", f"\n{meant}", source)
