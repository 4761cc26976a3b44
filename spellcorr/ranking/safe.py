"""A shortcut: words that lead their candidates so far that no context would change them get no choice at all.

Decoding costs more than all else that is done for a right word. The class scores of its two neighbours are two
lookups, and tell most of what the decoder would.
"""

from typing import Any

from spellcorr.candidates.channel import MISSING
from spellcorr.candidates.word import Word, lead_over
from spellcorr.ranking.context import Context
from spellcorr.ranking.lattice import Lattice


class SafeWords:
    def __init__(self, weights: dict[str, Any], context: Context | None, network: bool = False) -> None:
        self.context = context
        self.safe_lead: float = weights["network_safe_lead" if network else "safe_lead"]
        self.beam: float = weights["decoder_beam"]
        self.careful_writer: float = weights["careful_writer"]

    def is_safe(self, lattice: Lattice, place: int, missing: float) -> bool:
        """The lattice has the choices before `place`."""
        words = lattice.places.words
        word = words[place]
        lead = min(word.lead, word.bare_lead + missing)
        if lead > self.beam or lead <= self.safe_lead or self.context is None:
            return lead > self.safe_lead
        before, after = class_at(words, place - 1), class_at(words, place + 1)
        lead = self.context.class_score(before, word, after) - self.safe_lead
        # Words that agree lose their diacritics together (`z moja siostra`), so neighbours may change with it.
        other = after
        if missing < self.careful_writer:
            if has_choice_before(lattice, place):
                return False
            other = other_class(words, place + 1) or after
        for candidate in word.candidates or ():
            gap = lead_over(word, candidate) + (missing if candidate.faults & MISSING else 0.0)
            unseen = candidate.rest is not None or word.confusion != 0  # what would favour these is not in the classes
            if gap <= self.beam:
                if unseen or gap + lead < self.context.class_score(before, candidate, after):
                    return False
                if other != after and gap + lead < self.context.class_score(before, candidate, other):
                    return False
        return True


def has_choice_before(lattice: Lattice, place: int) -> bool:
    if not lattice.choices:
        return False
    choice = lattice.choices[len(lattice.choices) - 1]
    return choice.place == place - 1


def class_at(words: list[Word], place: int) -> int:
    if not 0 <= place < len(words):
        return 0
    word = words[place]
    return word.word_class if word.listed else word.first_class


def other_class(words: list[Word], place: int) -> int:
    """That of the word there with other diacritics, or 0."""
    if place >= len(words):
        return 0
    word = words[place]
    return 0 if word.marked else word.second_class if word.word_class == word.first_class else word.first_class
