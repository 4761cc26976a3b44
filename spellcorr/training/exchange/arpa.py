"""Reads the unigrams and bigrams of an ARPA file, and recasts them as `word_bigrams.Bigrams`."""

import re
from array import array
from pathlib import Path

import numpy as np

from spellcorr.errors import SpellcorrError
from spellcorr.progress import progress
from spellcorr.providers.count_lists import parts
from spellcorr.text.traits import NUMBER, SIGNS, STOP
from spellcorr.training.context.word_bigrams import Bigrams, sums
from spellcorr.training.corpus import Floats, read_lines
from spellcorr.training.exchange.exporting import END, START, UNKNOWN
from spellcorr.training.vocabulary.words import SIGN_FORMS

DECLARED = re.compile(r"ngram\s+(\d{1,2})\s*=\s*(\d{1,18})")
SECTION = re.compile(r"\\(\d{1,2})-grams:")
ROUNDS = 20


class Arpa:
    """The file's own numbers, as log10, by the place of a word among its unigrams."""

    def __init__(self, path: Path) -> None:
        self.numbers: dict[str, int] = {}
        self.lower, self.backoffs, self.probabilities = array("f"), array("f"), array("f")
        self.first, self.second = array("i"), array("i")
        self.declared: dict[int, int] = {}
        order = None
        for number, line in enumerate(progress(read_lines(path), desc=path.name, unit=" lines"), 1):
            line = line.strip(" \t\n")
            try:
                if order is None:  # comments may come first
                    order = 0 if line == "\\data\\" else None
                elif line.startswith("\\"):
                    order = int(section[1]) if (section := SECTION.fullmatch(line)) else 3
                    if order > 2:
                        break
                elif line:
                    self.add(order, line)
            except ValueError as error:
                raise SpellcorrError(f"{path}:{number}: {error}") from None
        found = {1: len(self.lower), 2: len(self.first)}
        if order is None or not found[1]:
            raise SpellcorrError(f"{path}: not an ARPA file; it needs \\data\\ and \\1-grams:")
        if order < 3 or any(self.declared.get(size, 0) != count for size, count in found.items()):
            raise SpellcorrError(f"{path}: cut short, or its header does not give the numbers of its n-grams")

    def add(self, order: int, line: str) -> None:
        if order == 0:
            if not (declared := DECLARED.fullmatch(line)):
                raise ValueError("expected `ngram N=COUNT`")
            self.declared[int(declared[1])] = int(declared[2])
            return
        cells = [cell for cell in line.replace("\t", " ").split(" ") if cell]  # a word may hold other spaces
        try:
            probability, backoff = float(cells[0]), float(cells[order + 1] if len(cells) > order + 1 else 0)
            sound = order < len(cells) < order + 3 and probability < 0.001 and backoff < 30
        except ValueError:
            sound = False
        if not sound:
            raise ValueError(f"expected a log probability, {order} word{'s' * (order - 1)} and perhaps a backoff")
        if order == 1:
            if self.numbers.setdefault(cells[1], len(self.lower)) != len(self.lower):
                raise ValueError(f"{cells[1][:40]!r} is among the unigrams twice")
            self.lower.append(max(probability, -99))
            self.backoffs.append(max(backoff, -99))
        elif cells[1] in self.numbers and cells[2] in self.numbers:
            self.first.append(self.numbers[cells[1]])
            self.second.append(self.numbers[cells[2]])
            self.probabilities.append(max(probability, -99))
        else:
            raise ValueError("a word of this bigram is not among the unigrams")

    def recast(self) -> tuple[list[str], Bigrams]:
        """Tokens that are one word here (`Kot`, `kot,`) are merged. The signs come first, and "" is the rest."""
        lower, backoffs, seen = (
            10 ** np.array(each, float) for each in (self.lower, self.backoffs, self.probabilities)
        )
        first, second = np.array(self.first), np.array(self.second)
        start, end = self.numbers.get(START), self.numbers.get(END)
        if start is not None:
            lower[start] = 0  # it is never predicted, whatever stands there
        seen -= backoffs[first] * lower[second]
        shares = steady_shares(first, second, seen, backoffs, lower, start, end)

        numbers = {sign: number for number, sign in enumerate(SIGN_FORMS)}
        forms = [form_of(token) for token in self.numbers]
        merged = np.array([numbers.setdefault(form, len(numbers)) if form else -1 for form in forms])
        size = len(numbers) + 1
        merged %= size
        totals = sums(merged, shares, size)
        codes, pair = np.unique(merged[first] * size + merged[second], return_inverse=True)
        joint = sums(pair, shares[first] * np.maximum(seen, 0), len(codes))
        first, second = np.divmod(codes, size)
        kept = (joint > 1e-20) & (np.maximum(first, second) < size - 1)
        kept &= (first != numbers[STOP]) | (second != numbers[STOP])  # `. </s>` is one stop here
        first, second, totals = first[kept], second[kept], totals + 1e-30
        prior = totals / totals[len(SIGN_FORMS) :].sum()
        prior[-1] = 0
        backoffs = np.minimum(sums(merged, shares * backoffs, size) / totals, 1)
        probabilities = np.minimum(joint[kept] / totals[first], 1)
        return [*numbers, ""], Bigrams(first, second, probabilities, totals, backoffs, sums(merged, lower, size), prior)


def form_of(token: str) -> str:
    if token in (START, END):
        return STOP
    if token in SIGN_FORMS or token.isdecimal():
        return NUMBER if token.isdecimal() else token
    return SIGNS.get(token) or ("" if token.lower() == UNKNOWN else parts(token)[1])


def steady_shares(
    first: np.ndarray,
    second: np.ndarray,
    seen: Floats,
    backoffs: Floats,
    lower: Floats,
    start: int | None,
    end: int | None,
) -> Floats:
    """How often the model would say each word. Kneser-Ney's unigrams are not that: they count contexts."""
    shares = lower + 1e-30
    for _ in range(ROUNDS):
        following = np.maximum(sums(second, shares[first] * seen, len(lower)) + lower * (shares @ backoffs), 0) + 1e-30
        if start is not None and end is not None:
            following[start], following[end] = following[end], 0
        shares = 0.3 * shares + 0.7 * following / following.sum()
    return shares
