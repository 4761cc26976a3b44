"""Repeats the user's own decisions, over any method, where the same words stand between the same two neighbours."""

from collections import defaultdict
from collections.abc import Iterator

from spellcorr.correction import Correction
from spellcorr.personal.dictionary import PersonalDictionary
from spellcorr.personal.layer import Layer
from spellcorr.personal.tokens import KeyedTokens
from spellcorr.text.case import match_look


class Overrides:
    def __init__(self, layer: Layer, dictionary: PersonalDictionary) -> None:
        own = {word.lower() for word in dictionary.words}
        self.sizes: defaultdict[str, set[int]] = defaultdict(set)  # in tokens, by the first typed one
        self.decisions: defaultdict[tuple[str, ...], list[tuple[str, str, str]]] = defaultdict(list)
        for before, typed, after, meant, kind in layer.overrides:
            keys = KeyedTokens(typed).keys
            if keys and typed.lower() not in own:
                self.sizes[keys[0]].add(len(keys))
                self.decisions[before, after, *keys].append((typed, meant, kind))

    def apply(self, found: list[Correction], prose: str, start: int) -> list[Correction]:
        # The dictionary outranks an override, and an override the method.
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
        tokens = KeyedTokens(prose, max(prose.rfind("\n", 0, start), 0))
        for place in [place for place, key in enumerate(tokens.keys) if key in self.sizes]:
            for after in sorted((place + size for size in self.sizes[tokens.keys[place]]), reverse=True):
                key = (*tokens.neighbours(place, after), *tokens.keys[place:after])
                if key in self.decisions and after <= len(tokens.keys) and tokens.found[place].start() >= start:
                    first, end = tokens.found[place].start(), tokens.found[after - 1].end()
                    original = prose[first:end]
                    # One that was taught in the same case comes first.
                    for typed, meant, kind in sorted(self.decisions[key], key=lambda each: each[0] != original):
                        if right := like(original, typed, meant):
                            yield Correction(first - start, end - start, original, right, 1.0, kind)


def like(original: str, typed: str, meant: str) -> str | None:
    """What `original` becomes, given that `typed` became `meant`. None if they differ by more than case."""
    if original == typed:
        return meant
    if original.lower() != typed.lower():
        return None
    if typed.lower() == meant.lower():  # the decision was about case, or to leave it alone
        return original if typed == meant else None
    return match_look(meant.lower() if typed[0].isupper() else meant, original)
