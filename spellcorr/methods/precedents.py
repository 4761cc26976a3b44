"""Repeats the user's own decisions, over any method, where the same words stand between the same two neighbours."""

from collections import defaultdict
from collections.abc import Iterator

import regex

from spellcorr.correction import Correction, Explanation
from spellcorr.dictionary import PersonalDictionary
from spellcorr.layer import Layer
from spellcorr.methods import Method
from spellcorr.text.case import match_look
from spellcorr.text.marks import BREAK

EDGE = ""  # the neighbour at a sentence's or a line's end
# A stop with a letter right after it is in a name or an address, so it is a sign like any other.
TOKEN = regex.compile(
    rf"""
      (?P<word> [[\p{{L}}\p{{M}}\p{{N}}]--\p{{Han}}]++ (?:['’][\p{{L}}--\p{{Han}}]++)* | \p{{Han}} )
    | (?P<edge> [.!?]++ (?![\w--\p{{Han}}]) | [。！？\r\n{BREAK}] )
    | \S
    """,
    regex.V1 | regex.VERBOSE,
)


def keys_of(tokens: list[regex.Match[str]]) -> list[str]:
    """The tokens as they are compared, with an EDGE added at each end."""
    return [EDGE, *(EDGE if token.lastgroup == "edge" else token[0].lower() for token in tokens), EDGE]


class WithPrecedents:
    def __init__(self, method: Method, layer: Layer, dictionary: PersonalDictionary) -> None:
        self.method = method
        own = {word.lower() for word in dictionary.words}
        # By the token before and the first typed one; the longest first.
        self.precedents: defaultdict[tuple[str, str], list[tuple[list[str], str, str, str]]] = defaultdict(list)
        for before, typed, after, meant, kind in sorted(layer.precedents, key=lambda each: -len(each[1])):
            keys = keys_of(list(TOKEN.finditer(typed)))[1:-1]
            if keys and typed.lower() not in own:
                self.precedents[before, keys[0]].append(([*keys, after], typed, meant, kind))

    def check(self, prose: str, start: int, suggestions: bool) -> list[Correction]:
        found = self.method.check(prose, start, suggestions)
        # The dictionary outranks a precedent, and a precedent the method.
        ranked = [
            *(correction for correction in found if correction.kind == "dictionary"),
            *self.repeated(prose, start),
            *found,
        ]
        taken, corrections = bytearray(len(prose) - start), []
        for correction in ranked:
            if not any(taken[correction.start : correction.end]):
                taken[correction.start : correction.end] = b"\1" * (correction.end - correction.start)
                corrections.append(correction)  # the corrector drops those that change nothing
        return sorted(corrections)

    def repeated(self, prose: str, start: int) -> Iterator[Correction]:
        line = max(prose.rfind("\n", 0, start), 0)
        tokens = list(TOKEN.finditer(prose, line))
        keys = keys_of(tokens)
        for place, pair in enumerate(zip(keys, keys[1:-1], strict=False)):
            for expected, typed, meant, kind in self.precedents.get(pair, ()):
                if keys[place + 1 : place + 1 + len(expected)] != expected or tokens[place].start() < start:
                    continue
                first, end = tokens[place].start(), tokens[place + len(expected) - 2].end()
                if right := like(prose[first:end], typed, meant):
                    yield Correction(first - start, end - start, prose[first:end], right, 1.0, kind)

    def explain(self, word: str, limit: int) -> list[Explanation]:
        return self.method.explain(word, limit)


def like(original: str, typed: str, meant: str) -> str | None:
    """What `original` becomes, given that `typed` became `meant`. None if they differ by more than case."""
    if original == typed:
        return meant
    if original.lower() != typed.lower():
        return None
    if typed.lower() == meant.lower():  # the decision was about case, or to leave it alone
        return original if typed == meant else None
    return match_look(meant.lower() if typed[0].isupper() else meant, original)
