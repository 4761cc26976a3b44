"""A rescorer for the start of a word that a dot cuts off: an abbreviation (`mieszk.`), or speech that breaks off."""

from spellcorr.providers.model import Model
from spellcorr.ranking.lattice import Lattice, Places
from spellcorr.text.traits import DOT, STOP, THING

NEVER = 1e9


class Clippings:
    def __init__(self, model: Model) -> None:
        self.name, self.vowels = "clippings", model.settings["vowels"]
        self.clipped: float = model.weights["clipped"]
        self.clipped_at_a_stop: float = model.weights["clipped_at_a_stop"]

    def rescore(self, lattice: Lattice) -> list[float]:
        costs = list(lattice.costs)
        for choice in lattice.choices:
            word = lattice.places.words[choice.place]
            if word.sequels and not word.listed:
                abbreviated = word.text[len(word.text) - 1] not in self.vowels
                costs[choice.first] = min(
                    lattice.cost(choice.first), self.cost(lattice.places, choice.place, abbreviated)
                )
        return costs

    def cost(self, places: Places, place: int, abbreviated: bool) -> float:
        """Of the word there as a clipping. An abbreviation ends in a consonant."""
        tokens, token = places.line.tokens, places.token(place)
        if token + 1 == places.line.end or tokens.end(token) != tokens.start(token + 1):
            return NEVER
        after = tokens.text[tokens.end(token) : tokens.end(token) + 2]
        if after == ".." or after[0] == "…":
            return self.clipped
        if after[0] != "." or not abbreviated:
            return NEVER
        following = tokens.sign(token + 2) if token + 2 < places.line.end else ord(STOP)
        goes_on = tokens.sign(token + 1) == ord(DOT) or (
            following and following != ord(STOP) and following != ord(THING)
        )
        return self.clipped if goes_on else self.clipped_at_a_stop
