"""Turns the scores of a token's options into probabilities, as Whitelaw et al. (2009) do.

Two logistic models answer two questions: is the typed word wrong, and if so, is the best rival the right word?
The `margin` classifier sees one difference of scores for each. The `logistic` one sees all of FEATURES.
Each of GROUPS has coefficients of its own.
"""

from array import array

from cython.cimports.libc.math import exp, log

from spellcorr.candidates import channel as errors
from spellcorr.candidates import word as words
from spellcorr.candidates.word import Word
from spellcorr.errors import ModelError
from spellcorr.ranking.decoder import Option
from spellcorr.storage import store as layout
from spellcorr.text.tokens import Token

CLASSIFIERS = ("logistic", "margin")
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
FEATURES = (
    "bias",
    "margin of all rivals over the typed word",
    "margin of the best rival over the others",
    "what the n-grams add to the best rival's margin",
    "its channel cost",
    "its prior cost",
    "its cost for missing diacritics",
    "it is spelt by ear",
    "it takes an edit",
    "it only changes case",
    "number of rivals",
    "length",
    "cost of the typed word's spelling, per letter",
    "the typed word was seen in texts",
    "it is capitalised inside a sentence",
    "a neighbour is capitalised",
    "it stands alone",
    "the rival is a name",
    "the rival differs only in its ending",
    "the rival has another first letter",
    "the typed word fits another language",
    "the typed word has a diacritic",
    "cost of leaving it alone",
    "unknown words nearby",
    "margin of all rivals, where it is narrow",
    "how much odder its spelling is than its likeliest rival's",
)
WIDTH = len(FEATURES)
LOWER, BY_EAR, EDITED, UNLISTED = words.LOWER, errors.BY_EAR, errors.EDITED, layout.UNLISTED
WELL_KNOWN = errors.WELL_KNOWN
NEARBY = 5
SURE = 14.0  # margins are cut here
HOPELESS = -3.0  # a rival this far behind the typed word is not judged


def is_capitalised(tokens: list[Token], place: int) -> bool:
    if not 0 <= place < len(tokens):
        return False
    token = tokens[place]
    return token.is_word and not token.opening and token.form[0].isupper()


def unknown_nearby(tokens: list[Token], place: int) -> int:
    """Slang, jargon and dialect come in company. Words that only lack their diacritics do not count."""
    count = 0
    for near in range(max(place - NEARBY, 0), min(place + NEARBY + 1, len(tokens))):
        token = tokens[near]
        word = token.word
        if near != place and token.is_word and not word.listed and word.bare_lead >= 0:
            count += 1
    return min(count, 2)


def shared_letters(typed: str, meant: str) -> int:
    shared = 0
    while shared < min(len(typed), len(meant)) and typed[shared] == meant[shared]:
        shared += 1
    return shared


def group_of(token: Token, best: Option) -> int:
    """A place in GROUPS."""
    word: Word = token.word
    candidate = best.candidate
    if word.listed or best.span > 1:
        if candidate.kind == "spacing":
            return 2
        return 0 if candidate.kind == "diacritics" else 3 if candidate.faults & WELL_KNOWN else 1
    if candidate.rest is not None:
        return 4
    return 5 if word.shape == LOWER else 6 if token.opening else 7


class Judge:
    """`coefficients`: for each group, those of the first question and then of the second."""

    def __init__(self, coefficients: list[list[list[float]]]) -> None:
        self.coefficients = array("d", [value for group in coefficients for model in group for value in model])
        if len(self.coefficients) != 2 * len(GROUPS) * WIDTH:
            raise ModelError("the model's classifiers do not fit this spellcorr; build the model again")
        self.features = array("d", [0]) * WIDTH
        self.group = 0
        self.wrong = self.confidence = 0.0

    def judge(self, tokens: list[Token], place: int, alone: bool) -> Option | None:
        """The token's best rival, if it has a chance. Sets `wrong` and `confidence`.

        A word that is `alone` is one that somebody asks about, so it is more often wrong than one in a text.
        """
        token = tokens[place]
        options: list[Option] = token.options or []
        self.complete(options)
        keep = options[0]
        best = None
        for option in options:
            if option is not keep and (best is None or option.total < best.total):
                best = option
        if best is None or keep.total - best.total < HOPELESS:
            return None
        self.describe(tokens, place, options, best, alone)
        self.wrong = self.probability(2 * self.group)
        self.confidence = self.wrong * self.probability(2 * self.group + 1)
        return best

    def complete(self, options: list[Option]) -> None:
        """An option that was not decoded is taken to fit its context as well as the best decoded one."""
        best = None
        for option in options:
            if option.live and option.span == 1 and (best is None or option.total < best.total):
                best = option
        offset = best.total - best.cost if best is not None and best.total < 1e8 else 0.0
        for option in options:
            if option.total >= 1e8:
                option.total = option.cost + offset

    def describe(self, tokens: list[Token], place: int, options: list[Option], best: Option, alone: bool) -> None:
        token, keep, candidate = tokens[place], options[0], best.candidate
        word: Word = token.word
        others = exp(-SURE)
        for option in options:
            if option is not keep and option is not best:
                others += exp(best.total - option.total)
        margin = keep.total - best.total
        self.group = group_of(token, best)
        features = self.features
        features[0] = 1.0
        features[1] = min(margin + log(1 + others), SURE)
        features[2] = min(-log(others), SURE / 2)
        features[3] = margin - (keep.cost - best.cost) if best.span == 1 else 0.0
        features[4] = candidate.channel / (candidate.text.count(" ") if candidate.rest is not None else 1)
        features[5] = candidate.prior - 12
        features[6] = best.missing
        features[7] = 1.0 if candidate.faults & BY_EAR else 0.0
        features[8] = 1.0 if candidate.faults & EDITED else 0.0
        features[9] = 1.0 if candidate.kind == "case" else 0.0
        features[10] = log(len(options) - 1)
        features[11] = log(len(word.text))
        features[12] = word.spelling / (len(word.text) + 1)
        features[13] = 1.0 if word.flags & UNLISTED else 0.0
        features[14] = is_capitalised(tokens, place)
        features[15] = is_capitalised(tokens, place - 1) or is_capitalised(tokens, place + 1)
        features[16] = alone
        named = candidate.text[0].isupper()
        shared = shared_letters(word.text, candidate.text.lower() if named else candidate.text)
        edited = candidate.faults & (EDITED | BY_EAR) != 0
        features[17] = named if word.shape == LOWER else candidate.cost < candidate.opening_cost + 0.5
        features[18] = edited and shared + 2 >= min(len(word.text), len(candidate.text) + 1)
        features[19] = edited and shared == 0
        features[20] = word.foreignness > -1
        features[21] = word.marked
        features[22] = min(keep.cost, 36.0) - 24
        features[23] = unknown_nearby(tokens, place)
        features[24] = min(features[1], SURE / 3)
        features[25] = 0.0 if candidate.rest is not None else min(max(word.oddness, -SURE / 3), SURE)

    def probability(self, model: int) -> float:
        total = 0.0
        for feature in range(WIDTH):
            total += self.coefficients[model * WIDTH + feature] * self.features[feature]
        return 1 / (1 + exp(min(-total, 50.0)))
