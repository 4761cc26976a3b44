"""Reads prose line by line, each with the tokens before it that count as its context.

That history depends on the last HISTORY characters alone, so a line is corrected the same however the input was
buffered or shared out.
"""

import cython

from spellcorr.correction import ALTERNATIVES, Correction
from spellcorr.text.case import is_plain, match_look
from spellcorr.text.phrases import PhraseIndex
from spellcorr.text.scanner import scan
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import AFRESH, FIXED, LINE_START

NEW_TUPLE = tuple.__new__  # a named tuple's own constructor runs as Python code
HISTORY = 300
LOOKBACK = 1000  # the characters of earlier prose that are enough to find a line's history again


@cython.no_gc
@cython.cclass
class Line:
    """The line is the tokens `first:end`, and its history those from `history` on."""

    tokens: Tokens
    history: int
    first: int
    end: int
    offset: int  # corrections count from this character
    replaced: list[Correction] | None  # by the user's dictionary

    def correction(
        self, first: int, last: int, meant: str, confidence: float, kind: str, confident: bool, others: list[str]
    ) -> Correction:
        """A correction of the tokens from `first` to `last`, in the look of what was typed."""
        start, end = self.tokens.start(first), self.tokens.end(last)
        typed, others = self.tokens.text[start:end], others[:ALTERNATIVES]
        if not is_plain(typed):
            meant, others = match_look(meant, typed), [match_look(other, typed) for other in others]
        fields = start - self.offset, end - self.offset, typed, meant, confidence, kind, confident, tuple(others)
        return NEW_TUPLE(Correction, fields)


def lines_of(prose: str, start: int, phrases: PhraseIndex | None) -> list[Line]:
    """The lines from `start` on, which may be the middle of one. Tokens that the user's dictionary covers are fixed."""
    # A phrase may reach further back than the history does.
    tokens = scan(prose, word_before(prose, start - HISTORY) if phrases is None else 0, start)
    lines, history, first = [], 0, 0
    for end in range(1, tokens.size + 1):
        if end == tokens.size or tokens.traits(end) & LINE_START:
            begin = tokens.line_begin(first)
            history = first if tokens.traits(first) & AFRESH else history
            while tokens.start(history) < begin - HISTORY:
                history += 1
            line = Line.__new__(Line)
            line.tokens, line.history, line.first, line.end, line.offset = tokens, history, first, end, start
            line.replaced = None if phrases is None else apply_dictionary(line, phrases)
            if begin >= start:
                lines.append(line)
            first = end
    return lines


def apply_dictionary(line: Line, phrases: PhraseIndex) -> list[Correction]:
    tokens, replaced = line.tokens, []
    for first in range(line.first, line.end):
        last = -1 if tokens.traits(first) & FIXED else phrases.longest(tokens, first, line.end)
        for token in range(first, last + 1):
            tokens.mark(token, FIXED)
        if last >= 0 and (right := phrases.replacement(tokens, first, last)):
            replaced.append(line.correction(first, last, right, 1.0, "dictionary", True, []))
    return replaced


def word_before(prose: str, place: int) -> int:
    """Where a chunk with a letter before `place` starts. From there on, a scan sees what one from the top would."""
    place -= 1
    while place > 0 and not prose[place].isalpha():
        place -= 1
    while place > 0 and prose[place - 1] not in " \n":
        place -= 1
    return max(place, 0)
