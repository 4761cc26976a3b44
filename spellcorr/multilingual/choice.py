"""Chooses the language of each part of a passage.

Markup that names the language of a part is an order. Elsewhere a line's own words decide, helped by the text before it:
strongly within a paragraph, and weakly across paragraphs. Nothing after the line counts, so a pipe is answered as a
file is. A line that no language wins clearly is left to none.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from operator import attrgetter

from spellcorr.documents.notes import LanguageSpan
from spellcorr.documents.rules import cover
from spellcorr.methods.base import Setup
from spellcorr.multilingual.evidence import IDEOGRAPHS, WordEvidence
from spellcorr.text.marks import BREAK, FILL, SOFT_HYPHEN

OTHER = "und"  # a language that has no model here, or one that is unclear

# Log odds.
CLEAR = 2.0  # the lead that a language needs
OBVIOUS = 9.0  # one that needs no closer look
OTHER_ODDS = -0.5  # the user has named the languages to expect
SAME_PARAGRAPH, NEW_PARAGRAPH = 4.5, 2.0  # the most that the text before counts
TAG, TEMPLATE_TAG = 2.0, 1.0  # what a tag that is only evidence counts. English is what templates come with.
BEHIND = 200  # characters
MOST_LINES = 1 << 16
SHORTEST_LOAN = 4  # letters; a shorter typo is often a word of another language by chance

_LINE = re.compile(rf"[^\r\n{BREAK}]+")
_ANY_LETTER = re.compile(r"[^\W\d_]")
_LETTER = rf"[^\W\d_{IDEOGRAPHS}-\U0010ffff]"
_WORD = re.compile(rf"{_LETTER}(?:{_LETTER}++|[\u0300-\u036f]|'(?={_LETTER}))*+|[^\W\d_]")
_PARAGRAPH_END = re.compile(rf"{BREAK}|(?>\r\n|\r|\n)[^\w\r\n]*+[\r\n]")

type Scores = dict[str, float]


class LanguageChooser:
    """`setups` are by their languages' codes."""

    def __init__(self, setups: Mapping[str, Setup]) -> None:
        self._quick = {code: WordEvidence(each, typos=False) for code, each in setups.items()}
        self._close = {code: WordEvidence(each, typos=True) for code, each in setups.items()}
        self._known: dict[int, str] = {}

    def spans(self, prose: str, start: int, marked: Sequence[LanguageSpan], skip: int) -> tuple[LanguageSpan, ...]:
        """Orders for all the words of `prose[skip:]`. Like `marked`, they count from `start`."""
        orders = [span for span in marked if not (span.default or span.loose)]
        tags = [span for span in marked if span.loose and not span.default]
        whole = marked[0] if marked and marked[0].default else None
        prose = cover(prose, [(max(start + span.start, 0), max(start + span.end, 0)) for span in orders])
        chosen: list[LanguageSpan] = []
        for line in _LINE.finditer(prose, max(prose.rfind("\n", 0, skip), 0)):
            if _ANY_LETTER.search(line[0]):
                first, end = line.start() - start, line.end() - start
                tag = _at(tags, (first + end) // 2) or (whole if whole and whole.start < end else None)
                code = self._obvious(line[0]) or self._likeliest(line[0], prose, line.start(), tag)
                if chosen and chosen[-1].code == code:
                    first = chosen.pop().start
                chosen.append(LanguageSpan(first, end, code, False))
        return tuple(_overlaid(chosen, orders) if orders else chosen)

    def is_borrowed(self, word: str, code: str) -> bool:
        """Whether a word in a text of this language is a usual word of another, and none of its own."""
        lacked = len(word) >= SHORTEST_LOAN and self._quick[code][word] < 0
        return lacked and any(evidence[word] > 0 for evidence in self._quick.values())

    def _obvious(self, line: str) -> str:
        """The language that the line's words leave no doubt of, if any. Both the survey and the check ask."""
        if (code := self._known.get(hash(line))) is None:
            if len(self._known) >= MOST_LINES:
                self._known.clear()
            code, lead = _winner(_scores(self._quick, _words(line)))
            code = self._known[hash(line)] = code if lead >= OBVIOUS and code != OTHER else ""
        return code

    def _likeliest(self, line: str, prose: str, start: int, tag: LanguageSpan | None) -> str:
        scores = _scores(self._close, _words(line))
        scores[OTHER] += OTHER_ODDS
        if tag:
            scores[tag.code if tag.code in scores else OTHER] += TEMPLATE_TAG if tag.code == "en" else TAG
        before = prose[max(start - BEHIND, 0) : start]
        *earlier, paragraph = _PARAGRAPH_END.split(before)
        for text, most in (paragraph, SAME_PARAGRAPH), (" ".join(earlier), NEW_PARAGRAPH):
            if around := _words(text):
                context = _scores(self._close, around)
                best = max(context.values())
                scores = {code: score + max(context[code] - best, -most) for code, score in scores.items()}
                if _winner(context)[1] >= CLEAR:
                    break
        code, lead = _winner(scores)
        return code if lead >= CLEAR else OTHER


def _words(prose: str) -> list[str]:
    return _WORD.findall(prose.replace(FILL, "").replace(SOFT_HYPHEN, "").replace("’", "'"))


def _scores(evidence: Mapping[str, WordEvidence], words: list[str]) -> Scores:
    return {code: sum(map(odds.__getitem__, words)) for code, odds in evidence.items()} | {OTHER: 0.0}


def _winner(scores: Scores) -> tuple[str, float]:
    """With its lead."""
    first, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    return first, scores[first] - scores[second]


def _at(spans: Sequence[LanguageSpan], place: int) -> LanguageSpan | None:
    """Of some that are in order and apart."""
    nearest = bisect_right(spans, place, key=attrgetter("start")) - 1
    return spans[nearest] if nearest >= 0 and place < spans[nearest].end else None


def _overlaid(lower: list[LanguageSpan], upper: list[LanguageSpan]) -> Iterator[LanguageSpan]:
    for start, end in pairwise(sorted({edge for span in lower + upper for edge in (span.start, span.end)})):
        if span := _at(upper, start) or _at(lower, start):
            yield LanguageSpan(start, end, span.code, False)
