"""What the pipeline returns. Every interface only presents these."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

KINDS = ("diacritics", "spelling", "real-word", "spacing", "case", "dictionary")
ALTERNATIVES = 4  # the runners-up that a correction names


class Correction(NamedTuple):
    """Replace `text[start:end]`, which is `original`, with `replacement`."""

    start: int
    end: int
    original: str
    replacement: str  # equal to `original` for a word that is probably wrong but has no candidate
    confidence: float  # the probability that `replacement` is right
    kind: str  # one of KINDS
    confident: bool = True  # False for a mere suggestion, which is never applied
    alternatives: tuple[str, ...] = ()  # the runners-up, best first

    def moved(self, by: int) -> Correction:
        return Correction(self.start + by, self.end + by, *self[2:])


class Suggestion(NamedTuple):
    """A candidate for a word."""

    word: str
    probability: float


class Explanation(NamedTuple):
    """A candidate with the costs behind its probability, in nats (minus the natural log of a probability)."""

    word: str
    probability: float
    prior: float  # how rare the word is
    channel: float  # how unlikely it is to be typed this way


def candidates(correction: Correction) -> list[str]:
    return [word for word in (correction.replacement, *correction.alternatives) if word != correction.original]


def describe(correction: Correction, paint: Callable[[str, str], str] = lambda text, colour: text) -> str:
    """`wrong -> right` for a change. A doubtful word has no arrow, so that the two are easy to tell apart."""
    if correction.confident:
        return f"{paint(correction.original, 'red')} -> {paint(correction.replacement, 'green')}"
    maybe = ", ".join(candidates(correction)[:3])
    return f"{paint(correction.original, 'yellow')}? ({paint(f'maybe {maybe}', '') if maybe else 'unknown word'})"


def splice(text: str, corrections: Iterable[Correction]) -> str:
    """Apply the confident corrections, given in order. Everything between them is copied."""
    pieces: list[str] = []
    position = 0
    for correction in corrections:
        if correction.confident:
            pieces += text[position : correction.start], correction.replacement
            position = correction.end
    pieces.append(text[position:])
    return "".join(pieces)
