"""Lines a misspelling up with its word: how far apart they are, and which stretches went wrong."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

WRONG_MARK = 0.6  # the cost of a needless or wrong diacritic; any other edit costs 1


class Difference(NamedTuple):
    """`typed` stands where `meant` should, which is `word[at : at + len(meant)]`."""

    word: str
    at: int
    typed: str
    meant: str


def least_costs(
    substitutions: Sequence[Sequence[float]], length: int, swaps: Collection[tuple[int, int]] = ()
) -> list[list[float]]:
    """Wagner and Fischer's table: `[at][place]` is the distance from `word[:place]` to `typed[:at]`.

    `substitutions[at][place]` is the cost of that typed letter for that one of the word, which has `length` letters.
    `swaps` are the cells that a swap of two letters may lead to.
    """
    table: list[list[float]] = [list(range(length + 1))]
    for at, costs in enumerate(substitutions, 1):
        above, row = table[-1], list[float]([at])
        for place, cost in enumerate(costs):
            row.append(min(above[place + 1] + 1, row[place] + 1, above[place] + cost))
            if swaps and (at, place + 1) in swaps:
                row[-1] = min(row[-1], table[-2][place - 1] + 1)
        table.append(row)
    return table


def shared_start(one: str, other: str) -> int:
    """How many letters the two begin with alike."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def difference(typed: str, word: str) -> Difference:
    """The one stretch that is left between what the two begin with and what they end with."""
    head = shared_start(typed, word)
    tail = shared_start(typed[head:][::-1], word[head:][::-1])
    return Difference(word, head, typed[head : len(typed) - tail], word[head : len(word) - tail])


def levenshtein(first: str, second: str) -> int:
    """The fewest insertions, deletions and substitutions between two strings. A swap is two."""
    _, _, first, second = difference(first, second)
    return int(least_costs([[letter != other for other in second] for letter in first], len(second))[-1][-1])


def align(typed: str, word: str, folding: dict[int, int]) -> list[Difference]:
    """The fewest single edits (a swap is one) from `word` to `typed`. A missing diacritic is no edit."""
    letters = list(zip(word, word.translate(folding), strict=True))
    costs = [
        [0.0 if letter in (meant, plain) else WRONG_MARK if bare == plain else 1.0 for meant, plain in letters]
        for letter, bare in zip(typed, typed.translate(folding), strict=True)
    ]
    swaps = {
        (at + 1, place + 1)
        for at in range(1, len(typed))
        for place in range(1, len(word))
        if not (costs[at][place - 1] or costs[at - 1][place])
    }
    table, edits = least_costs(costs, len(word), swaps), []
    at, place = len(typed), len(word)
    while at or place:
        # Each move back takes so many typed letters and so many of the word's. Of equal ones the first is taken.
        moves = [(1, 0, 1.0), (0, 1, 1.0), (1, 1, costs[at - 1][place - 1] if at and place else 1.0)]
        moves += [(2, 2, 1.0)] * ((at, place) in swaps)
        back, up, cost = next(
            (back, up, cost)
            for back, up, cost in moves
            if back <= at and up <= place and table[at - back][place - up] + cost == table[at][place]
        )
        at, place = at - back, place - up
        if cost:
            meant = word[place : place + up]
            edits.append(Difference(word, place, meant[::-1] if up == 2 else typed[at : at + back], meant))
    return edits[::-1]


def stretches(edits: list[Difference]) -> list[Difference]:
    """The edits, with those that touch merged."""
    merged: list[Difference] = []
    for edit in edits:
        if merged and merged[-1].at + len(merged[-1].meant) == edit.at:
            last = merged.pop()
            edit = last._replace(typed=last.typed + edit.typed, meant=last.meant + edit.meant)
        merged.append(edit)
    return merged
