"""Decide: which of a line's best options are made, and which words are only pointed out."""

from spellcorr.candidates.word import Word
from spellcorr.correction import Correction
from spellcorr.providers.model import Model
from spellcorr.ranking.confidence import ConfidenceModel
from spellcorr.ranking.features import is_alone
from spellcorr.ranking.lattice import Choice, Lattice, Option, Places
from spellcorr.ranking.proposer import is_open
from spellcorr.text.traits import LOWER, OPENING

NEVER = 1e9
SHORTEST_SENTENCE = 3  # tokens


class Decider:
    def __init__(self, model: Model, confidence: ConfidenceModel, min_confidence: float | None) -> None:
        weights = model.weights
        self.confidence, self.letters = confidence, set(model.settings["letters"])
        self.min_confidence: float = weights["min_confidence"] if min_confidence is None else min_confidence
        self.hopeless: float = weights["hopeless"]
        self.careful_writer: float = weights["careful_writer"]
        self.word_caution: float = weights["word_caution"]
        self.listed_caution: float = weights["listed_caution"]
        self.name_caution: float = weights["name_caution"]
        self.odd_spelling: float = weights["odd_spelling"]

    def decide(self, lattice: Lattice, suggestions: bool) -> list[Correction]:
        """In order. With `suggestions`, also the words that are probably wrong but have no confident fix."""
        corrections, place = [], lattice.places.first
        for choice in lattice.choices:
            best = self.best_change(lattice, choice) if choice.place >= place else -1
            if best >= 0:
                if suggestions:
                    corrections += self.doubts(lattice, place, choice.place)
                correction = self.verdict(lattice, choice, best, suggestions)
                place = choice.place + (1 if correction is None else lattice.option(best).span)
                if correction is not None:
                    corrections.append(correction)
        if suggestions:
            corrections += self.doubts(lattice, place, len(lattice.places.words))
        return corrections

    def best_change(self, lattice: Lattice, choice: Choice) -> int:
        """The cheapest option that changes the word, or -1 if none has a chance."""
        best = lattice.cheapest(choice.first + 1, choice.end)
        return -1 if best < 0 or lattice.cost(choice.first) - lattice.cost(best) < -self.hopeless else best

    def verdict(self, lattice: Lattice, choice: Choice, best: int, suggestions: bool) -> Correction | None:
        wrong, confidence = self.confidence.probabilities(lattice, choice, best)
        if wrong <= 0.5:
            return None
        # Whatever the threshold, the chance of mending a word must outweigh that of spoiling one.
        places, option = lattice.places, lattice.option(best)
        caution = self.caution(places, choice.place, option)
        confident = confidence >= self.min_confidence and confidence > caution * (1 - wrong)
        if not (confident or suggestions):
            return None
        first, meant, others = places.token(choice.place), option.candidate, runners_up(lattice, choice, best)
        return places.line.correction(
            first, first + option.span - 1, meant.text, confidence, meant.kind, confident, others
        )

    def caution(self, places: Places, place: int, best: Option) -> float:
        """How many mended words one spoilt word like this is worth."""
        word, kind = places.words[place], best.candidate.kind
        # Where the writer leaves diacritics out, what is typed says nothing, and the likelier word is the safer.
        if kind == "spacing" or (kind == "diacritics" and best.missing < self.careful_writer and not word.marked):
            return 1.0
        if word.listed:
            return self.listed_caution
        if word.shape != LOWER and not self.letters.issuperset(word.text):  # a foreign name
            return NEVER
        if kind == "diacritics" or is_alone(places):
            return 1.0
        # A capital says little at the start of a sentence, but more in a list or a table.
        opens_sentence = places.traits(place) & OPENING and len(places.words) - places.first >= SHORTEST_SENTENCE
        return self.word_caution if word.shape == LOWER or opens_sentence else self.name_caution

    def doubts(self, lattice: Lattice, first: int, end: int) -> list[Correction]:
        """The words in these places, none of which has a likely candidate, that do not look like the language's."""
        found = []
        for place in range(first, end):
            word = lattice.places.words[place]
            if self.is_odd(word) and is_open(lattice, place):
                token = lattice.places.token(place)
                found.append(lattice.places.line.correction(token, token, word.text, 0.0, "spelling", False, []))
        return found

    def is_odd(self, word: Word) -> bool:
        if word.unknown is None or word.shape != LOWER or word.flags:
            return False
        if word.cost < word.unknown.spelling:  # another language or a prefix explains it
            return False
        return word.unknown.spelling >= self.odd_spelling * (len(word.text) + 1) and self.letters.issuperset(word.text)


def runners_up(lattice: Lattice, choice: Choice, best: int) -> list[str]:
    """The other changes of the same places, cheapest first."""
    others = []
    for option in range(choice.first + 1, choice.end):
        if option != best and lattice.option(option).span == lattice.option(best).span:
            others.append((lattice.costs[option], option, lattice.option(option).candidate.text))
    others.sort()
    return [other[2] for other in others]
