"""Writes and reads back the error model's two tables of rules, whose layout is in `channel.py`."""

from array import array
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from spellcorr.candidates.channel import AT_END, AT_START, LONGEST_RULE
from spellcorr.storage.table import TableFile

EDGE = " "  # of a word


class ErrorRule(NamedTuple):
    """`typed` is written for `meant`. Both begin or end with EDGE if the rule holds only there."""

    typed: str
    meant: str
    cost: float
    flags: int

    def fits(self, alphabet: str) -> bool:
        sides = self.typed.strip(), self.meant.strip()
        return bool(sides[0]) and all(len(side) <= LONGEST_RULE and set(side) <= set(alphabet) for side in sides)


def pack_rules(rules: Iterable[ErrorRule], alphabet: str) -> dict[str, bytes]:
    """The rules of one first letter go cheapest first, and otherwise keep their order."""

    def packed(side: str) -> int:
        return int.from_bytes(bytes(alphabet.index(letter) + 1 for letter in side.strip()), "little")

    by_letter: list[list[tuple[int, int, int]]] = [[] for _ in range(256)]
    for typed, meant, cost, flags in rules:
        place = AT_START * typed.startswith(EDGE) | AT_END * typed.endswith(EDGE)
        details = min(max(round(8 * cost), 0), 255) | place << 8 | flags << 16
        by_letter[packed(typed) & 255].append((packed(typed), packed(meant), details))
    cells = (cell for group in by_letter for rule in sorted(group, key=lambda rule: rule[2] & 255) for cell in rule)
    starts = accumulate(map(len, by_letter), initial=0)
    return {"rules": array("I", cells).tobytes(), "rule_starts": array("I", starts).tobytes()}


def read_rules(language: TableFile) -> list[ErrorRule]:
    table, alphabet, rules = language.table("rules"), language.meta["alphabet"], []
    cells = table.whole("I")
    for at in range(0, table.size, 3):
        *sides, details = cells[at : at + 3]
        head, tail = (EDGE * bool(details >> 8 & place) for place in (AT_START, AT_END))
        typed, meant = ("".join(alphabet[code - 1] for code in side.to_bytes(4, "little") if code) for side in sides)
        rules.append(ErrorRule(head + typed + tail, head + meant + tail, (details & 255) / 8, details >> 16))
    return rules
