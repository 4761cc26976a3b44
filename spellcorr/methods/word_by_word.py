"""The frame of the methods that correct one word at a time, knowing at most the word before."""

from collections.abc import Iterable
from functools import cache
from math import log

from unidecode import unidecode

from spellcorr.correction import Correction, Explanation
from spellcorr.methods.base import Setup
from spellcorr.text.case import match_look, shape_of
from spellcorr.text.lines import Line, lines_of
from spellcorr.text.phrases import index_phrases
from spellcorr.text.survey import Survey
from spellcorr.text.tokens import Token
from spellcorr.text.traits import LONGEST_ACRONYM, MIXED, UPPER

REMEMBERED = 100_000  # words whose candidates are kept

type Ranked = list[tuple[str, float]]


class WordByWord:
    """A method gives `ranked`."""

    def __init__(self, setup: Setup) -> None:
        self.words, self.bigrams = setup.words, setup.bigrams
        self.phrases = index_phrases(setup.dictionary.entries())
        self.min_confidence = setup.min_confidence or 0.0
        self.settled: dict[int, str | None] = {}  # by their hashes, the signs and the words that have no rival

    def ranked(self, word: str, previous: str | None) -> Ranked:
        """The candidates for a lower-case word, best first, each with a weight. Never empty."""
        raise NotImplementedError

    def shares(self, ranked: Ranked) -> Ranked:
        """The weights as confidences."""
        total = sum(weight for _, weight in ranked)
        return [(word, weight / total if total else 1 / len(ranked)) for word, weight in ranked]

    def check(self, prose: str, start: int, suggestions: bool, survey: Survey) -> list[Correction]:
        corrections: list[Correction] = []
        for line in lines_of(prose, start, self.phrases):
            before = line.tokens.spelt_out(max(line.first - 1, line.history), line.first)
            # Across a line break the word before is taken without its own context, so buffering cannot matter.
            previous = self.ranked(before[0].form.lower(), None)[0][0] if before and before[0].is_word else None
            corrections += line.replaced or ()
            key_of, settled = line.tokens.key, self.settled
            for number in range(line.first, line.end):
                key = key_of(number)
                previous = settled[key] if key in settled else self.check_token(line, number, previous, corrections)
        return sorted(correction for correction in corrections if correction.confident or suggestions)

    def check_token(self, line: Line, number: int, previous: str | None, corrections: list[Correction]) -> str | None:
        """Add its correction, if it needs one. Returns the word that it stands for, or None for a sign."""
        [token] = line.tokens.spelt_out(number, number + 1)
        word, settled = token.form.lower(), not token.is_word
        if is_correctable(token):
            ranked = self.ranked(word, previous)
            if ranked[0][0] != word:
                corrections.append(self.correction(line, number, word, ranked))
                return ranked[0][0]
            settled = len(self.ranked(word, None)) == 1
        meant = word if token.is_word else None
        if settled and len(self.settled) < REMEMBERED:
            self.settled[line.tokens.key(number)] = meant
        return meant

    def correction(self, line: Line, token: int, word: str, ranked: Ranked) -> Correction:
        best, confidence = self.shares(ranked)[0]
        kind = "real-word" if self.words.known([word]) else "spelling"
        kind = "diacritics" if unidecode(best) == unidecode(word) else kind
        others = [other for other, _ in ranked[1:] if other != word]
        return line.correction(token, token, best, confidence, kind, confidence >= self.min_confidence, others)

    def explain(self, word: str, limit: int) -> list[Explanation]:
        return [
            Explanation(match_look(other, word), share, -log(self.words.P(other) or 1e-30), 0.0)
            for other, share in self.shares(self.ranked(word.lower(), None))[:limit]
        ]


def is_correctable(token: Token) -> bool:
    shape = shape_of(token.form)
    return not (token.fixed or shape == MIXED or (shape == UPPER and len(token.form) <= LONGEST_ACRONYM))


def best_first(weighted: Iterable[tuple[str, float]]) -> Ranked:
    """Ties go alphabetically."""
    ranked = list(weighted)
    if len(ranked) > 1:  # most words have no rival
        ranked.sort(key=lambda pair: (-pair[1], list(map(place_of, pair[0]))))
    return ranked


@cache
def place_of(letter: str) -> tuple[str, str]:
    """A marked letter comes right after its plain one, not after `z`."""
    return unidecode(letter), letter
