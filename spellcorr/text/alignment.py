"""Lines a misspelling up with its word, to see which stretches went wrong."""

from typing import NamedTuple


class Slip(NamedTuple):
    """`typed` stands where `meant` should, which is `word[at : at + len(meant)]`."""

    word: str
    at: int
    typed: str
    meant: str


def align(typed: str, word: str, folding: dict[int, int]) -> list[Slip]:
    """The fewest single edits (a swap is one) from `word` to `typed`. A missing diacritic is no edit."""
    plain = word.translate(folding)

    def fits(at: int, place: int) -> bool:
        return typed[at] in (word[place], plain[place])

    best: dict[tuple[int, int], tuple[float, tuple[Slip, ...]]] = {(0, 0): (0.0, ())}
    for at in range(len(typed) + 1):
        for place in range(len(word) + 1):
            moves = [(1, 0, 1.0), (0, 1, 1.0)]
            if at and place:
                twins = typed[at - 1].translate(folding) == plain[place - 1]
                moves.append((1, 1, 0.0 if fits(at - 1, place - 1) else 0.6 if twins else 1.0))
            if at > 1 and place > 1 and fits(at - 1, place - 2) and fits(at - 2, place - 1):
                moves.append((2, 2, 1.0))
            for back, up, cost in moves:
                if (at - back, place - up) in best:
                    total, slips = best[at - back, place - up]
                    if (at, place) not in best or total + cost < best[at, place][0]:
                        meant = word[place - up : place]
                        slip = Slip(word, place - up, meant[::-1] if up == 2 else typed[at - back : at], meant)
                        best[at, place] = total + cost, (*slips, slip) if cost else slips
    return list(best[len(typed), len(word)][1])


def stretches(slips: list[Slip]) -> list[Slip]:
    """The edits, with those that touch merged."""
    merged: list[Slip] = []
    for slip in slips:
        if merged and merged[-1].at + len(merged[-1].meant) == slip.at:
            last = merged.pop()
            slip = last._replace(typed=last.typed + slip.typed, meant=last.meant + slip.meant)
        merged.append(slip)
    return merged
