"""The error model: what each way to mistype costs. Its tables are in `language.bin`, in eighths of a nat.

    substitutions   [typed][meant]
    omissions       [the letter before][meant]
    extras_after    [the letter before][typed], and extras_before [typed][the letter after]; the cheaper counts
    swaps           [first typed][second typed]
    rules           three cells each: typed letters, meant letters (up to four, the first in the low byte),
                    and cost | place << 8 | flags << 16; sorted by their first typed letter
    rule_starts     for each letter, its first rule

Letters are the store's codes, and 0 is a word's edge.
"""

from array import array

from spellcorr.providers import format1
from spellcorr.storage.table import TableFile

# A rule's place.
ANYWHERE, AT_START, AT_END = 0, 1, 2
# What went wrong in a word. A rule carries some of these, and the search collects them.
MISSING = 1  # a diacritic was left out
BY_EAR = 2  # spelt as it sounds
EDITED = 4
MISMARKED = 8  # a needless or wrong diacritic
WELL_KNOWN = 32  # from the list of mistakes
RESPELT = 64  # see `respellings.py`
SUBSTITUTION, OMISSION, EXTRA, SWAP = range(4)
LONGEST_RULE = 4  # letters on a side
EDITS_A_PLACE = 24  # the most edits and rules that are tried at one typed letter
ANY_LETTER = 254  # a code that every letter matches


class Channel:
    def __init__(self, language: TableFile) -> None:
        self.substitutions = language.table("substitutions").whole("B")
        self.omissions = language.table("omissions").whole("B")
        self.extras_after = language.table("extras_after").whole("B")
        self.extras_before = language.table("extras_before").whole("B")
        self.swaps = language.table("swaps").whole("B")
        self.rules = language.table("rules").whole("I")
        self.rule_starts = language.table("rule_starts").whole("I")
        self.fitting: dict[int, list[int]] = {}  # what `rules_for` has found
        alphabet, plain = language.meta["alphabet"], language.meta["plain"]
        self.plain = bytes([0, *(alphabet.index(letter) + 1 for letter in plain), *range(len(plain) + 1, 256)])
        self.has_mark = bytearray(max(map(ord, alphabet)) + 1)  # by code point
        for letter, bare in zip(alphabet, plain, strict=True):
            self.has_mark[ord(letter)] = letter != bare
        # The codes between which a letter's twins lie, in a node's sorted edges.
        self.first_twin, self.last_twin = bytearray(range(256)), bytearray(range(256))
        for code in range(1, len(plain) + 1):
            letter = plain[code - 1]
            self.first_twin[code], self.last_twin[code] = plain.index(letter) + 1, plain.rindex(letter) + 1
        self.first_twin[ANY_LETTER], self.last_twin[ANY_LETTER] = 0, 255
        weights = format1.upgraded(language)["weights"]
        # What each kind of edit costs more on a word's first and last letter.
        edges = zip(language.meta["edges"], weights["edges"], strict=True)
        self.edges = array("i", [round(8 * (learnt + more)) for learnt, more in edges])
        self.cheapest: int = round(8 * weights["cheapest_error"])
        self.second_edit: int = round(8 * weights["second_edit_discount"])
        self.second_by_ear: int = round(8 * weights["second_by_ear_discount"])
        self.longer_gap: int = round(8 * weights["longer_gap_discount"])
        self.doubtful: float = weights["doubtful_beam"]
        self.near_enough: float = weights["near_enough"]
        self.further_beam: float = weights["further_beam"]

    def is_marked(self, word: str) -> bool:
        for letter in word:
            point = ord(letter)
            if point < len(self.has_mark) and self.has_mark[point]:
                return True
        return False

    def rules_for(self, first: int, second: int) -> list[int]:
        """Those whose typed letters may begin with these two, cheapest first."""
        rules = self.fitting.get(first << 8 | second)
        if rules is None:
            rules = self.fitting[first << 8 | second] = []
            for rule in range(self.rule_starts[first], self.rule_starts[first + 1]):
                if self.rules[3 * rule] >> 8 & 255 in (0, second):
                    rules.append(rule)
        return rules

    def edge_cost(self, kind: int, first: bool, last: bool) -> int:
        return (self.edges[2 * kind] if first else 0) + (self.edges[2 * kind + 1] if last else 0)
