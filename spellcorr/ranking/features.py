"""What the confidence model is told of a choice. Each feature has a name, by which a model lists its coefficients.

So a later model can use a new feature, and to an older one it weighs nothing.
"""

import cython
from cython.cimports.libc.math import exp, log

from spellcorr.candidates.channel import BY_EAR, EDITED, MISMARKED, MISSING, WELL_KNOWN
from spellcorr.candidates.habit import BARE_WRITER
from spellcorr.candidates.word import Unknown, Word
from spellcorr.ranking.background import Background
from spellcorr.ranking.lattice import Choice, Lattice, Option, Places
from spellcorr.storage.store import UNLISTED
from spellcorr.text.traits import DOT, HYPHENATED, LOWER, NUMBER, OPENING, WORD

# The kinds of change. Each has coefficients of its own.
GROUPS = (
    "diacritics of a word",
    "another word",
    "spacing",
    "well-known mistake",
    "run together",
    "non-word",
    "non-word that opens a sentence",
    "capitalised non-word",
)
NEARBY = 5  # places
SURE = 14.0  # margins are cut here
LONG_INPUT = 6000  # words; the classifiers have seen few that are longer
MOST_FEATURES = 96
EXPLAINED = 32.0  # an explanation that costs more is none
NO_EXPLANATION = Unknown.__new__(Unknown)
NO_EXPLANATION.foreign = NO_EXPLANATION.borrowed = NO_EXPLANATION.derived = NO_EXPLANATION.prefixed = 99.0
NO_EXPLANATION.compound = NO_EXPLANATION.unexplained = 99.0
NO_EXPLANATION.stretched = NO_EXPLANATION.unvoiced = False


@cython.no_gc
@cython.freelist(4)
@cython.cclass
class Features:
    """`values[:count]` always come in the same order. Their `names` are gathered only if that is a list."""

    values: list[float]
    count: int
    group: int
    names: list[str] | None

    def add(self, name: str, value: float) -> None:
        self.values[self.count] = value
        self.count += 1
        if self.names is not None:
            self.names.append(name)

    def listed(self) -> list[float]:
        return [self.values[number] for number in range(self.count)]


def describe(lattice: Lattice, choice: Choice, best: int, names: list[str] | None = None) -> Features:
    """`best` is the cheapest option that changes the word."""
    features = Features.__new__(Features)
    features.count, features.names = 0, names
    if not cython.compiled:  # else it is a C array, within the object
        features.values = [0.0] * MOST_FEATURES
    word, option = lattice.places.words[choice.place], lattice.option(best)
    features.group = group_of(word, lattice.places.traits(choice.place), option)
    features.add("bias", 1.0)
    add_margins(features, lattice, choice, best)
    add_change(features, word, option)
    add_word(features, word)
    add_explanations(features, word)
    add_background(features, lattice.places.background, word, option)
    add_neighbours(features, lattice.places, choice.place)
    return features


def group_of(word: Word, traits: int, best: Option) -> int:
    """A place in GROUPS."""
    candidate = best.candidate
    if word.listed or best.span > 1:
        if candidate.kind == "spacing":
            return 2
        return 0 if candidate.kind == "diacritics" else 3 if candidate.faults & WELL_KNOWN else 1
    if candidate.rest is not None:
        return 4
    return 5 if word.shape == LOWER else 6 if traits & OPENING else 7


def add_margins(features: Features, lattice: Lattice, choice: Choice, best: int) -> None:
    keep, others = choice.first, exp(-SURE)
    for option in range(choice.first + 1, choice.end):
        if option != best:
            others += exp(lattice.cost(best) - lattice.cost(option))
    margin = min(lattice.cost(keep) - lattice.cost(best) + log(1 + others), SURE)  # of all changes over none
    features.add("margin", margin)
    features.add("narrow margin", min(margin, SURE / 3))
    features.add("margin over the runners-up", min(-log(others), SURE / 2))
    ngrams = lattice.added("n-grams", keep) - lattice.added("n-grams", best)
    features.add("n-grams' margin", ngrams if lattice.option(best).span == 1 else 0.0)
    features.add("n-grams' margin for a join", min(max(ngrams, -SURE), SURE) if lattice.option(best).span > 1 else 0.0)
    features.add("survey's margin", lattice.added("survey", keep) - lattice.added("survey", best))
    features.add("network's margin", lattice.added("network", keep) - lattice.added("network", best))
    features.add("network's fit", -lattice.added("network", keep) / 2)
    features.add("network was asked", lattice.added("network", keep) != 0)
    features.add("clipped", lattice.added("clippings", keep) < 0)
    features.add("candidates", log(choice.end - choice.first - 1))
    features.add("cost of leaving it", min(lattice.before("n-grams", keep), 36.0) - 24)


def add_change(features: Features, word: Word, best: Option) -> None:
    candidate = best.candidate
    named = candidate.text[0].isupper()
    shared = shared_letters(word.text, candidate.text.lower() if named else candidate.text)
    misspelt = candidate.faults & (EDITED | BY_EAR) != 0
    features.add("channel", candidate.channel / (candidate.text.count(" ") if candidate.rest is not None else 1))
    features.add("prior", candidate.prior - 12)
    features.add("missing diacritics", best.missing)
    features.add("by ear", candidate.faults & BY_EAR != 0)
    features.add("edited", candidate.faults & EDITED != 0)
    features.add("well known", candidate.faults & WELL_KNOWN != 0)
    features.add("mismarked", candidate.faults & MISMARKED != 0)
    features.add("restores diacritics", candidate.faults & MISSING != 0)
    features.add("candidate is unlisted", candidate.flags & UNLISTED != 0)
    features.add("longer by", min(max(len(candidate.text) - len(word.text), -2), 2))
    features.add("only case", candidate.kind == "case")
    features.add("candidate is a name", named if word.shape == LOWER else candidate.cost < candidate.opening_cost + 0.5)
    features.add("other ending", misspelt and shared + 2 >= min(len(word.text), len(candidate.text) + 1))
    features.add("other first letter", misspelt and shared == 0)
    oddness = 0.0 if word.unknown is None or candidate.rest is not None else word.unknown.oddness
    features.add("oddness", min(max(oddness, -SURE / 3), SURE))


def add_word(features: Features, word: Word) -> None:
    features.add("length", log(len(word.text)))
    features.add("spelling", 0.0 if word.unknown is None else word.unknown.spelling / (len(word.text) + 1))
    features.add("seen in texts", word.flags & UNLISTED != 0)
    features.add("foreign", word.foreignness > -1)
    features.add("own prior", min(word.prior, 24.0) - 16 if word.flags else 0.0)
    features.add("begins a word", word.sequels != 0)
    features.add("marked", word.marked)


def add_neighbours(features: Features, places: Places, place: int) -> None:
    features.add("capitalised", is_capitalised(places, place))
    features.add("capitalised neighbour", is_capitalised(places, place - 1) or is_capitalised(places, place + 1))
    features.add("alone", places.asked)
    features.add("length of the line", log(min(len(places.words) - places.first, 20)) - 2)
    features.add("hyphenated", places.traits(place) & HYPHENATED != 0)
    features.add("opening", places.traits(place) & OPENING != 0)
    features.add("foreign before", foreignness_at(places, place - 1))
    features.add("foreign after", foreignness_at(places, place + 1))
    features.add("bracket before", sign_at(places, place - 1) == ord("("))
    features.add("bracket after", sign_at(places, place + 1) == ord(")"))
    features.add("dot before", sign_at(places, place - 1) == ord(DOT))
    features.add("dot after", sign_at(places, place + 1) == ord(DOT))
    features.add(
        "beside a number", sign_at(places, place - 1) == ord(NUMBER) or sign_at(places, place + 1) == ord(NUMBER)
    )
    features.add("ends the line", place + 1 == len(places.words))
    features.add("unknown neighbours", unknown_nearby(places, place))


def add_explanations(features: Features, word: Word) -> None:
    """How well each way of making a word explains an unknown one: 0 for not at all."""
    unknown = NO_EXPLANATION if word.unknown is None else word.unknown
    features.add("as foreign", max(EXPLAINED - unknown.foreign - 6, 0.0) / 4)
    features.add("as borrowed", max(EXPLAINED - unknown.borrowed, 0.0) / 4)
    features.add("as derived", max(EXPLAINED - unknown.derived, 0.0) / 4)
    features.add("as prefixed", max(EXPLAINED - unknown.prefixed, 0.0) / 4)
    features.add("as compound", max(EXPLAINED - unknown.compound, 0.0) / 4)
    features.add("as unexplained", max(EXPLAINED + 8 - unknown.unexplained, 0.0) / 4)
    features.add("stretched", unknown.stretched)
    features.add("no vowel", unknown.unvoiced)


def add_background(features: Features, background: Background, word: Word, best: Option) -> None:
    survey, meant = background.survey, best.candidate
    count, fixes = survey.count(word.key), survey.count(meant.key) if meant.rest is None else 0
    features.add("words of input", log(min(survey.words + 1, LONG_INPUT)) - 6)
    features.add("rate of typos", background.rate(background.typos) + 5)
    features.add("rate of lost diacritics", background.rate(background.unmarked) + 5)
    features.add("rate of terms", background.rate(background.terms) + 5)
    unmarked = meant.kind == "diacritics"
    # Code has no diacritics, so beside prose that has none it proves nothing.
    in_code = survey.is_name(word.key) if unmarked or meant.kind == "case" else survey.in_code(word.key)
    features.add("in code", in_code and not (word.listed or (unmarked and best.missing < BARE_WRITER)))
    # Whoever loses diacritics does so again and again, so there it says little that a word recurs.
    features.add("recurs", count > 1 and not unmarked)
    features.add("times typed", 0.0 if unmarked else log(min(max(count, 1), 50)))
    features.add("times typed unmarked", log(min(max(count, 1), 50)) if unmarked else 0.0)
    forms = 0 if word.listed or unmarked else min(background.other_forms(word), 3)
    features.add("other forms", forms)
    features.add("a slip again", min(forms + max(count - 1, 0), 3) if meant.faults & EDITED and not word.listed else 0)
    features.add("fix is used", fixes > 0)
    features.add("times the fix is used", log(min(fixes + 1, 200)))
    features.add("times the fix is expected", min(max(log(min(survey.words + 1, LONG_INPUT)) - meant.prior, -6.0), 4.0))


def sign_at(places: Places, place: int) -> int:
    inside = 0 <= place < len(places.words) and place != places.stop
    return places.line.tokens.sign(places.token(place)) if inside else 0


def foreignness_at(places: Places, place: int) -> float:
    if not 0 <= place < len(places.words):
        return 0.0
    word = places.words[place]
    return min(max(word.foreignness, -4.0), 8.0) / 4


def is_capitalised(places: Places, place: int) -> bool:
    if not 0 <= place < len(places.words) or places.traits(place) & (WORD | OPENING) != WORD:
        return False
    tokens = places.line.tokens
    return tokens.text[tokens.start(places.token(place))].isupper()


def unknown_nearby(places: Places, place: int) -> int:
    """Slang, jargon and dialect come in company. Words that only lack their diacritics do not count."""
    count = 0
    for near in range(max(place - NEARBY, 0), min(place + NEARBY + 1, len(places.words))):
        word = places.words[near]
        count += near != place and not word.listed and word.bare_lead >= 0 and places.traits(near) & WORD != 0
    return min(count, 2)


def shared_letters(typed: str, meant: str) -> int:
    shared = 0
    while shared < min(len(typed), len(meant)) and typed[shared] == meant[shared]:
        shared += 1
    return shared
