"""Finds the entries of the user's dictionary among tokens."""

from spellcorr.storage.hashed import mix
from spellcorr.text.scanner import scan
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import SPACED, WORD

FILTER = 1 << 16


def step(tokens: Tokens, token: int, key: int) -> int:
    """Extend a phrase's hash by a token. Signs all count alike, since a stop's form depends on the next word."""
    return mix(key, tokens.key(token) if tokens.traits(token) & WORD else 0)


def spelling(tokens: Tokens, first: int, last: int) -> str:
    spelt = ""
    for token in range(first, last + 1):
        if token > first:
            spelt += " " if tokens.traits(token) & SPACED else tokens.text[tokens.end(token - 1) : tokens.start(token)]
        word = tokens.traits(token) & WORD
        spelt += (tokens.form(token) if word else tokens.text[tokens.start(token) : tokens.end(token)]).lower()
    return spelt


class PhraseIndex:
    """`entries` are in lower case, each with its replacement or "". The time goes by the text, not by their number."""

    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = {entry.replace("’", "'").replace("\xa0", " "): right for entry, right in entries.items()}
        self.beginnings: set[int] = set()  # the hashes of each entry's first tokens
        self.filter = bytearray(FILTER)  # their low bits, which rule most tokens out sooner
        for entry in self.entries:
            tokens, key = scan(entry, 0, 0), 0
            for token in range(tokens.size):
                key = step(tokens, token, key)
                self.beginnings.add(key)
                self.filter[key % FILTER] = True

    def longest(self, tokens: Tokens, first: int, end: int) -> int:
        """The last token, before `end`, of the longest entry that starts at `first`; or -1."""
        found, key = -1, 0
        for token in range(first, end):
            key = step(tokens, token, key)
            if not self.filter[key % FILTER] or key not in self.beginnings:
                break
            if spelling(tokens, first, token) in self.entries:
                found = token
        return found

    def replacement(self, tokens: Tokens, first: int, last: int) -> str:
        return self.entries[spelling(tokens, first, last)]


def index_phrases(entries: dict[str, str]) -> PhraseIndex | None:
    return PhraseIndex(entries) if entries else None
