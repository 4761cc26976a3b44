"""Decide: which of a line's best options are made, and which words are only pointed out."""

from cython.cimports.libc.math import exp

from spellcorr.candidates.channel import MISSING
from spellcorr.candidates.habit import BARE_WRITER
from spellcorr.candidates.word import Word
from spellcorr.correction import Correction
from spellcorr.providers.model import Model
from spellcorr.ranking.confidence import ConfidenceModel
from spellcorr.ranking.context import Context
from spellcorr.ranking.lattice import Choice, Lattice, Option, Places
from spellcorr.ranking.proposer import is_open
from spellcorr.text.traits import GLUED, LOWER, OPENING, SPACED

NEVER = 1e30  # as a caution
SHORTEST_SENTENCE = 3  # tokens
RECURRING = 3  # an odd word that comes so often is a term


class Decider:
    def __init__(
        self,
        model: Model,
        confidence: ConfidenceModel,
        context: Context | None,
        min_confidence: float | None,
        network: bool = False,
    ) -> None:
        weights = model.weights
        wariness = 1.0 if network else weights["caution_without_network"]
        self.confidence, self.context, self.letters = confidence, context, set(model.settings["letters"])
        self.min_confidence: float = weights["min_confidence"] if min_confidence is None else min_confidence
        self.asked_confidence: float = weights["asked_confidence"] if min_confidence is None else min_confidence
        self.doubt: float = weights["doubt"]
        self.hopeless_unknown: float = weights["hopeless"] + weights["term_reach"]
        self.hopeless: float = weights["hopeless"]
        self.hopeless_listed: float = weights["hopeless_listed"]
        self.careful_writer: float = weights["careful_writer"]
        self.term_caution: float = weights["term_caution"]
        self.asked_caution: float = weights["asked_caution"]
        self.word_caution: float = weights["word_caution"]
        self.listed_caution: float = weights["listed_caution"] * wariness
        self.spacing_caution: float = weights["spacing_caution"] * wariness
        self.name_caution: float = weights["name_caution"]
        self.bare_lead: float = weights["bare_text"][0]
        self.bare_trust: float = weights["bare_text"][1]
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
        best, word = lattice.cheapest(choice.first + 1, choice.end), lattice.places.words[choice.place]
        hopeless = self.hopeless_unknown
        if word.listed:
            hopeless = self.hopeless if lattice.places.asked else self.hopeless_listed
        return -1 if best < 0 or lattice.cost(best) - lattice.cost(choice.first) > hopeless else best

    def verdict(self, lattice: Lattice, choice: Choice, best: int, suggestions: bool) -> Correction | None:
        if self.only_restores(lattice, choice, best):
            wrong, confidence = self.by_costs(lattice, choice, best)
        else:
            wrong, confidence = self.confidence.probabilities(lattice, choice, best)
        places, option, word = lattice.places, lattice.option(best), lattice.places.words[choice.place]
        guessing = places.asked and not word.listed
        if wrong <= self.doubt and not guessing:
            return None
        # Whatever the threshold, the chance of mending a word must outweigh that of spoiling one.
        caution = self.asked_caution if guessing else self.caution(places, choice.place, option)
        least = self.asked_confidence if places.asked else self.min_confidence
        confident = (wrong > 0.5 or guessing) and confidence >= least and confidence > caution * (1 - wrong)
        if not (confident or (suggestions and wrong > self.doubt)):
            return None
        first, meant, others = places.token(choice.place), option.candidate, runners_up(lattice, choice, best)
        return places.line.correction(
            first, first + option.span - 1, meant.text, confidence, meant.kind, confident, others
        )

    def only_restores(self, lattice: Lattice, choice: Choice, best: int) -> bool:
        """Whether it is the usual choice in text without diacritics: among a word's variants, or plainly for one."""
        option, word = lattice.option(best), lattice.places.words[choice.place]
        if not self.bare_lead or option.missing >= BARE_WRITER or option.candidate.kind != "diacritics":
            return False
        if option.candidate.faults != MISSING or (word.shape != LOWER and not word.listed):
            return False
        return word.listed or lattice.cost(choice.first) - lattice.cost(best) > self.bare_lead

    def by_costs(self, lattice: Lattice, choice: Choice, best: int) -> tuple[float, float]:
        """There the costs say all, so the classifiers would add only noise and time."""
        least, total = lattice.cost(lattice.cheapest(choice.first, choice.end)), 0.0
        for option in range(choice.first, choice.end):
            total += exp(self.bare_trust * (least - lattice.cost(option)))
        kept = exp(self.bare_trust * (least - lattice.cost(choice.first))) / total
        return 1 - kept, exp(self.bare_trust * (least - lattice.cost(best))) / total

    def caution(self, places: Places, place: int, best: Option) -> float:
        """How many mended words one spoilt word like this is worth."""
        word, kind = places.words[place], best.candidate.kind
        # Where the writer leaves diacritics out, what is typed says nothing, and the likelier word is the safer.
        if kind == "diacritics" and best.missing < self.careful_writer and not word.marked:
            return 1.0
        if kind != "diacritics" and self.term_caution and self.is_used_as_a_term(places, word):
            # Out of context nothing speaks against a dictionary word but its rarity.
            return NEVER if word.listed else self.term_caution
        if kind == "spacing":
            return self.spacing_caution
        if word.listed:
            return self.listed_caution
        if kind == "diacritics":
            return 1.0
        # A capital says little at the start of a sentence, but more in a list or a table.
        opens_sentence = places.traits(place) & OPENING and len(places.words) - places.first >= SHORTEST_SENTENCE
        return self.word_caution if word.shape == LOWER or opens_sentence else self.name_caution

    def is_used_as_a_term(self, places: Places, word: Word) -> bool:
        """It stands alone, as a heading or a signature does, or the input inflects it."""
        if len(places.words) == 1:
            return not places.asked
        return not word.listed and places.background.other_forms(word) > 1

    def doubts(self, lattice: Lattice, first: int, end: int) -> list[Correction]:
        """Among places that have no likely candidate: words that do not look like the language's, and doubled ones."""
        found, places, survey = [], lattice.places, lattice.places.background.survey
        for place in range(first, end):
            word, token = places.words[place], places.token(place)
            if self.is_odd(word) and is_open(lattice, place) and not places.traits(place) & GLUED:
                if survey.count(word.key) < RECURRING and not survey.in_code(word.key):
                    found.append(places.line.correction(token, token, word.text, 0.0, "spelling", False, []))
            elif place > first and self.is_doubled(places, place) and is_open(lattice, place):
                found.append(places.line.correction(token - 1, token, word.text, 0.5, "real-word", False, []))
        return found

    def is_doubled(self, places: Places, place: int) -> bool:
        """Unless the language is known to double it (`bardzo bardzo`). Of three or more, nothing is said."""
        before, word = places.words[place - 1], places.words[place]
        if word.key != before.key or word.shape != LOWER or not word.listed or not places.traits(place) & SPACED:
            return False
        for other in places.words[max(place - 2, 0) : place - 1] + places.words[place + 1 : place + 2]:
            if other.key == word.key:
                return False
        return self.context is None or not self.context.is_usual_pair(before, word)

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
