"""The tokens in which feedback is compared and overrides are found. They are the same for every model and method."""

from itertools import takewhile

import regex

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
HAN = regex.compile(r"\p{Han}")
HAN_REACH = 2  # one character on each side is too little: `今年` follows all sorts


class KeyedTokens:
    """A text's tokens, and their `keys`: the form in which they are compared."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.found = list(TOKEN.finditer(text, start))
        self.keys = [EDGE if token.lastgroup == "edge" else token[0].lower() for token in self.found]

    def neighbours(self, first: int, after: int) -> tuple[str, str]:
        """What stands before and after the tokens `first:after`, in their sentence."""
        reach = HAN_REACH if HAN.match(self.keys[first]) else 1
        left, right = self.keys[max(first - reach, 0) : first], self.keys[after : after + reach]
        return "".join(reversed([*takewhile(bool, reversed(left))])), "".join(takewhile(bool, right))
