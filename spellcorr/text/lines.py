"""Reads prose line by line, each with the tokens before it that count as its context.

That history depends on the last HISTORY characters alone, so a line is corrected the same however the input was
buffered or shared out.
"""

from spellcorr.correction import Correction
from spellcorr.text.case import is_plain, match_look
from spellcorr.text.marks import BREAK
from spellcorr.text.tokens import Scanner, Token

NEW_TUPLE = tuple.__new__  # a named tuple's own constructor runs as Python code
HISTORY = 300
LOOKBACK = 1000  # the characters of earlier prose that are enough to find a line's history again


class Lines:
    """Call `advance()` until it returns False. Then `tokens[first:]` is the line, and the rest its history.

    Lines begin at `start`, even in the middle of one. Tokens that the user's dictionary covers are fixed, and
    `replaced` maps a token's start to the end and the text of the user's replacement.
    """

    def __init__(self, prose: str, start: int, phrases: dict[str, list[tuple[str, str]]]) -> None:
        self.prose, self.start, self.phrases = prose, start, phrases
        self.scanner = Scanner(prose, start)
        self.scanner.position = 0 if phrases else word_before(prose, start - HISTORY)  # a phrase may reach further
        self.tokens: list[Token] = []
        self.first = 0
        self.replaced: dict[int, tuple[int, str]] = {}
        self.broken = False
        self.in_cell = False  # the line is a table's cell, a subtitle or the like

    def advance(self) -> bool:
        scanner = self.scanner
        while True:
            begin = scanner.position
            if not scanner.line():
                return False
            if self.broken or not scanner.tokens:
                self.tokens.clear()
            self.broken = scanner.broken
            self.in_cell = scanner.broken or (begin > 0 and self.prose[begin - 1] == BREAK)
            if not scanner.tokens:
                continue
            old = 0
            while old < len(self.tokens):
                token = self.tokens[old]
                if token.start >= begin - HISTORY:
                    break
                old += 1
            del self.tokens[:old]
            self.first = len(self.tokens)
            self.tokens += scanner.tokens
            self.mind_wrapping()
            if self.phrases:
                self.apply_dictionary()
            if begin >= self.start:
                return True

    def replacement(self, token: Token) -> Correction:
        """The user's replacement that starts at `token`."""
        end, right = self.replaced[token.start]
        return self.correction(token.start, end, right, 1.0, "dictionary", True, [])

    def correction(
        self, start: int, end: int, meant: str, confidence: float, kind: str, confident: bool, others: list[str]
    ) -> Correction:
        """A correction of `prose[start:end]`, in the look of what was typed."""
        typed = self.prose[start:end]
        if not is_plain(typed):
            meant, others = match_look(meant, typed), [match_look(other, typed) for other in others]
        fields = start - self.start, end - self.start, typed, meant, confidence, kind, confident, tuple(others)
        return NEW_TUPLE(Correction, fields)

    def mind_wrapping(self) -> None:
        """Leave alone the second half of a word that is hyphenated across the line break."""
        if self.first > 1:
            half, hyphen, token = self.tokens[self.first - 2], self.tokens[self.first - 1], self.tokens[self.first]
            if half.is_word and half.end == hyphen.start and self.prose[hyphen.start] == "-":
                token.fixed = True

    def apply_dictionary(self) -> None:
        for place in range(self.first, len(self.tokens)):
            token = self.tokens[place]
            if not token.fixed:
                for phrase, right in self.phrases.get(token.form.lower(), ()):
                    covered = self.covered(place, phrase)
                    for other in covered:
                        other.fixed = True
                    if covered:
                        if right:
                            self.replaced[token.start] = covered[len(covered) - 1].end, right
                        break

    def covered(self, place: int, phrase: str) -> list[Token]:
        """The tokens from `place` on that spell `phrase`; none if they do not."""
        spelt, end = "", -1
        for last in range(place, len(self.tokens)):
            token = self.tokens[last]
            spelt += self.prose[end : token.start] if end >= 0 else ""
            spelt += token.form.lower() if token.is_word else self.prose[token.start : token.end].lower()
            end = token.end
            if spelt == phrase:
                return self.tokens[place : last + 1]
            if not phrase.startswith(spelt):
                break
        return []


def word_before(prose: str, place: int) -> int:
    """Where a chunk with a letter before `place` starts. From there on, a scan sees what one from the top would."""
    place -= 1
    while place > 0 and not prose[place].isalpha():
        place -= 1
    while place > 0 and prose[place - 1] not in " \n":
        place -= 1
    return max(place, 0)


def index_phrases(entries: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
    """The user's entries by their first word, longest first, each with its replacement or ""."""
    phrases: dict[str, list[tuple[str, str]]] = {}
    for entry in sorted(entries, key=len, reverse=True):
        phrase = entry.replace("’", "'")
        scanner = Scanner(phrase, 0)
        if scanner.line() and scanner.tokens:
            phrases.setdefault(scanner.tokens[0].form, []).append((phrase, entries[entry]))
    return phrases
