"""Makes pairs from right text, for the kinds of writing that the real pairs lack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from random import Random

from spellcorr.chinese.training.confusions import Aligned

SHORT = 40  # symbols; a shorter sentence may be joined to the next
EASY, HARDER = 1e-4, 0.35  # a word rarer than this share of text is mistyped more often, by this power of the ratio


class Mistyper:
    """`errors` are what is typed, what is meant, and how often. `flattening` is the power of that rate."""

    def __init__(self, errors: Iterable[tuple[str, str, float]], flattening: float, words: Mapping[str, float]) -> None:
        self.words = words
        self.typed: defaultdict[str, list[str]] = defaultdict(list)
        rates: defaultdict[str, list[float]] = defaultdict(list)
        for typed, meant, rate in errors:
            self.typed[meant].append(typed)
            rates[meant].append(rate**flattening)
        self.totals = {meant: list(accumulate(each)) for meant, each in rates.items()}
        self.random = Random(0)

    def difficulty(self, symbols: str, place: int) -> float:
        share = max(self.words.get(symbols[start : start + 2], 0.0) for start in (place - 1, place))
        return float(max(EASY / share, 1.0) ** HARDER) if share else 1.0

    def joined(self, symbols: str) -> str:
        """Example sentences are far shorter than what people write, and a classifier would tell them by that."""
        text, length = list[str](), SHORT
        for sentence in symbols.split("\n")[1:]:
            if length < self.random.randrange(SHORT) and text[-1].endswith("。"):
                text[-1] = f"{text[-1][:-1]}，{sentence}"
            else:
                text.append(f"\n{sentence}")
            length = len(text[-1])
        return "".join(text)

    def pairs(self, symbols: str, rate: float, source: int) -> Iterator[Aligned]:
        """`rate` is the share of the symbols that are mistyped."""
        symbols = self.joined(symbols)
        letters, places = list(symbols), [place for place, meant in enumerate(symbols) if meant in self.totals]
        weights = [self.totals[symbols[place]][-1] * self.difficulty(symbols, place) for place in places]
        for place in self.random.choices(places, weights, k=round(rate * len(symbols))) if places else ():
            [letters[place]] = self.random.choices(self.typed[symbols[place]], cum_weights=self.totals[symbols[place]])
        for typed, meant in zip("".join(letters).split("\n")[1:], symbols.split("\n")[1:], strict=True):
            yield Aligned(f"\n{typed}", f"\n{meant}", source)
