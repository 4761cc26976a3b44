"""Finds which words the right side of a pair of sentences changes in the wrong side. Punctuation is not compared."""

from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from unidecode import unidecode

from spellcorr.personal.pairs import Pair
from spellcorr.personal.tokens import TOKEN

MOST_TOKENS = 4  # a longer change is a rewrite

type Known = Callable[[list[str]], Collection[str]]


class Change(NamedTuple):
    """`typed` is `wrong[start:end]`."""

    start: int
    end: int
    typed: str
    meant: str


def changes(pair: Pair) -> Iterator[Change]:
    """A word at a time where the sides run in step. Words that were only added or dropped are no misspelling."""
    wrong, right = ([token for token in TOKEN.finditer(side) if token.lastgroup == "word"] for side in pair[:2])
    typed, meant = [token[0] for token in wrong], [token[0] for token in right]
    for tag, first, after, start, end in SequenceMatcher(None, typed, meant, autojunk=False).get_opcodes():
        if tag != "replace":
            continue
        for left, stop, begin, finish in in_step(typed, meant, first, after, start, end):
            span = wrong[left].start(), wrong[stop - 1].end()
            change = Change(*span, pair.wrong[slice(*span)], pair.right[right[begin].start() : right[finish - 1].end()])
            if change.typed != change.meant and not any(map(str.isdigit, change.typed + change.meant)):
                yield change


def in_step(
    typed: list[str], meant: list[str], first: int, after: int, start: int, end: int
) -> list[tuple[int, int, int, int]]:
    """Cut a changed run into its smallest parts: `napewno ksiazka` is two changes, and `wo góle` one."""
    size, other = after - first, end - start
    if size == other and "".join(typed[first:after]) != "".join(meant[start:end]):
        return [(first + step, first + step + 1, start + step, start + step + 1) for step in range(size)]
    if size != other and min(size, other) > 1:
        if alike(typed[first], meant[start], 0.75):
            return [(first, first + 1, start, start + 1), *in_step(typed, meant, first + 1, after, start + 1, end)]
        if alike(typed[after - 1], meant[end - 1], 0.75):
            return [*in_step(typed, meant, first, after - 1, start, end - 1), (after - 1, after, end - 1, end)]
    return [(first, after, start, end)] if max(size, other) <= MOST_TOKENS else []


def alike(first: str, second: str, least: float) -> bool:
    return SequenceMatcher(None, unidecode(first).lower(), unidecode(second).lower(), autojunk=False).ratio() >= least


def kind_of_change(wrong: list[str], right: list[str], known: Known) -> str:
    typed, meant = " ".join(wrong).lower(), " ".join(right).lower()
    if typed == meant:
        return "case"
    if len(wrong) != len(right) and wrong and right:
        return "spacing"
    if unidecode(typed) == unidecode(meant):
        return "diacritics"
    return "real-word" if all(known([word]) for word in typed.split()) else "spelling"


def word_pairs(pairs: Iterable[Pair]) -> list[Pair]:
    """The single words that the pairs misspell, each with what it should be."""
    return [
        Pair(change.typed, change.meant, pair.line)
        for pair in pairs
        for change in changes(pair)
        if change.typed.lower() != change.meant.lower() and " " not in change.typed + change.meant
    ]
