"""Scores a corrector on pairs of wrong and right text.

The words of the two sides are aligned. Each stretch where they differ is one error, of some kind; every other word is
right, and is spoilt if the corrector changes it. The spans of the corrections tell what became of each stretch.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

import regex

from spellcorr.correction import KINDS, Correction, splice
from spellcorr.corrector import SpellCorrector
from spellcorr.personal.differences import Known, kind_of_change
from spellcorr.personal.pairs import Pair

WORD = regex.compile(r"\p{Han}|[[\p{L}\p{M}\p{N}]--\p{Han}]+(?:['’]\p{L}+)*", regex.V1)
OUTCOMES = FIXED, MISFIXED, LEFT = "fixed", "misfixed", "left"
SPOILT = "spoilt"


class Miss(NamedTuple):
    kind: str  # of the error, or SPOILT where there was none
    line: int
    wrong: str
    right: str
    output: str


@dataclass
class Score:
    lines: int = 0
    exact: int = 0  # lines that came out just as expected
    right_words: int = 0
    spoilt: int = 0
    errors: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind and outcome
    misses: list[Miss] = field(default_factory=list)

    def kinds(self) -> list[str]:
        return sorted({kind for kind, _ in self.errors}, key=KINDS.index)

    def count(self, kind: str | None, outcome: str) -> int:
        """Errors of one kind, or with None of all kinds, that ended this way."""
        return sum(self.errors[each, outcome] for each in ([kind] if kind else KINDS))


def evaluate(corrector: SpellCorrector, known: Known, pairs: Iterable[Pair]) -> Score:
    """Correct each pair on its own. `known` tells real-word errors from the rest."""
    score = Score()
    for pair in pairs:
        corrections = corrector.check(pair.wrong, asked=True)
        score.lines += 1
        score.exact += splice(pair.wrong, corrections) == pair.right
        for start, end, right in _stretches(pair):
            wrong, output = WORD.findall(pair.wrong[start:end]), _output(pair.wrong, start, end, corrections)
            if wrong == right:
                kind = SPOILT
                score.right_words += 1
                score.spoilt += output != right
            else:
                kind = kind_of_change(wrong, right, known)
                score.errors[kind, FIXED if output == right else LEFT if output == wrong else MISFIXED] += 1
            if output != right:
                score.misses.append(Miss(kind, pair.line, *(" ".join(words) for words in (wrong, right, output))))
    return score


def _stretches(pair: Pair) -> Iterator[tuple[int, int, list[str]]]:
    """Spans of the wrong side, a word each where the sides run in step, with the words that belong there."""
    wrong, right = list(WORD.finditer(pair.wrong)), WORD.findall(pair.right)
    matcher = SequenceMatcher(None, [word[0] for word in wrong], right, autojunk=False)
    for _, first, after, start, end in matcher.get_opcodes():
        if after - first == end - start:
            for word, meant in zip(wrong[first:after], right[start:end], strict=True):
                yield word.start(), word.end(), [meant]
        elif first < after:
            yield wrong[first].start(), wrong[after - 1].end(), right[start:end]
        else:
            yield 0, 0, right[start:end]  # words that the writer left out


def _output(text: str, start: int, end: int, corrections: list[Correction]) -> list[str]:
    """The words that the span became, with the whole of any correction that reaches into it."""
    touching = [c for c in corrections if c.start < end and start < c.end]
    if touching:
        start, end = min(start, touching[0].start), max(end, touching[-1].end)
    words: list[str] = WORD.findall(splice(text[:end], touching)[start:])
    return words
