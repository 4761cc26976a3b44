"""Finds what the right side of a pair of sentences changes in the wrong side."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from regex import Match

from spellcorr.methods.precedents import TOKEN, keys_of
from spellcorr.training.pairs import Pair


class Stretch(NamedTuple):
    """Tokens of the wrong side, between their neighbours, and what stands for them on the right side."""

    start: int
    end: int
    before: str
    typed: str
    after: str
    meant: str


def stretches(pair: Pair) -> Iterator[Stretch]:
    """All of the wrong side: a token at a time where the sides run in step. A lost token takes a neighbour along."""
    wrong, right = list(TOKEN.finditer(pair.wrong)), list(TOKEN.finditer(pair.right))
    keys = keys_of(wrong)
    matcher = SequenceMatcher(None, [token[0] for token in wrong], [token[0] for token in right], autojunk=False)
    spans: list[list[int]] = []
    for _, first, after, start, end in matcher.get_opcodes():
        if after - first == end - start and not respaced(wrong[first:after], right[start:end]):
            spans += [[first + step, first + step + 1, start + step, start + step + 1] for step in range(end - start)]
        else:
            spans.append([first, after, start, end])
    whole: list[list[int]] = []
    for span in spans:
        if whole and any(each[0] == each[1] or each[2] == each[3] for each in (span, whole[-1])):
            whole[-1][1::2] = span[1::2]
        else:
            whole.append(span)
    for first, after, start, end in whole:
        if first < after and start < end:
            left, stop = wrong[first].start(), wrong[after - 1].end()
            meant = pair.right[right[start].start() : right[end - 1].end()]
            yield Stretch(left, stop, keys[first], pair.wrong[left:stop], keys[after + 1], meant)


def respaced(wrong: list[Match[str]], right: list[Match[str]]) -> bool:
    """Whether the same letters are parted in other places: `wo góle`."""
    typed, meant = [token[0] for token in wrong], [token[0] for token in right]
    return typed != meant and "".join(typed) == "".join(meant)


def word_pairs(pairs: Iterable[Pair]) -> list[Pair]:
    """The single words that the pairs change, each with what it becomes."""
    return [
        Pair(stretch.typed, stretch.meant, pair.line)
        for pair in pairs
        for stretch in stretches(pair)
        if stretch.typed.lower() != stretch.meant.lower() and " " not in stretch.typed + stretch.meant
    ]
