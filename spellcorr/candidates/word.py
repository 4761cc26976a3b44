"""What is known of a typed word out of context: its candidates, with their costs in nats."""

import cython

# The grammar classes that every model has.
NO_CLASS, UNKNOWN_WORD, UNKNOWN_NAME = range(3)
# How far to seek: at first sight, where a word's place casts doubt on it, and for a user who wants all its candidates.
IN_TEXT, CLOSELY, ASKED = range(3)


@cython.no_gc
@cython.freelist(64)
@cython.cclass
class Candidate:
    """One or more words that may have been meant."""

    text: str  # in lower case, unless the word needs its capitals
    key: int  # the hash of the first word
    prior: float  # of the first word
    word_class: int
    flags: int  # the store's
    rest: Candidate | None  # the next word, when the typed one is split
    kind: str  # of the correction; empty for the typed word itself
    channel: float  # the cost of the errors, but for missing diacritics
    faults: int
    cost: float  # priors, channel and case
    opening_cost: float  # the same where a capital says nothing
    variant: bool  # a word that differs from the typed one in diacritics at most, or is confused with it


@cython.no_gc
@cython.freelist(64)
@cython.cclass
class Unknown:
    """How likely a word is to be right although no dictionary has it."""

    cost: float
    opening_cost: float
    spelling: float  # the cost of its letters
    oddness: float  # how much more that is than for its likeliest candidate
    unexplained: float  # its cost by those letters alone
    # Its costs by each explanation: as a word of another language, and those of `morphology.py`.
    foreign: float
    borrowed: float
    derived: float
    prefixed: float
    compound: float
    stretched: bool  # a letter comes three times running
    unvoiced: bool  # it has no vowel


@cython.no_gc
@cython.cclass
class Word(Candidate):
    """A typed word. As a candidate, it stands for leaving the word alone."""

    shape: int
    candidates: list[Candidate] | None  # the others, cheapest first
    unknown: Unknown | None  # for one that the store lacks, or that is rare enough to be somebody's coinage
    listed: bool  # in the dictionary
    marked: bool  # typed with a diacritic
    shorn: bool  # listed, and a diacritic on its last letter would make another word
    unmarked: bool  # taken for a word without its diacritics, so no other error has been sought
    lead: float  # how much cheaper it is than its candidates, and `bare_lead` than those that restore diacritics
    bare_lead: float
    foreignness: float  # how much likelier it is in a foreign phrase than outside one
    careful: float  # how much likelier it is from a writer of that habit than from one who types no diacritics
    sloppy: float
    initial: int  # its first letter as a bit, and `sequels` the letters by which it could go on as a longer word
    sequels: int
    confusion: int  # its group of confusable words, or 0
    # The likeliest two words that it may be with any diacritics.
    first_class: int
    second_class: int
    first_prior: float
    met_again: bool  # the cache's note, and the one field that changes


def new_candidate(text: str, key: int, prior: float, word_class: int) -> Candidate:
    """Faster than `__init__` would be."""
    candidate = Candidate.__new__(Candidate)
    candidate.text, candidate.key, candidate.word_class = text, key, word_class
    candidate.prior = candidate.cost = candidate.opening_cost = prior
    candidate.rest, candidate.kind, candidate.channel = None, "", 0.0
    candidate.faults = candidate.flags = 0
    candidate.variant = False
    return candidate


def new_word(typed: Candidate, shape: int) -> Word:
    """A word that has no candidate but `typed`, and tells nothing of its line."""
    word = Word.__new__(Word)
    word.text, word.key, word.prior, word.word_class = typed.text, typed.key, typed.prior, typed.word_class
    word.flags, word.cost, word.opening_cost, word.variant = typed.flags, typed.cost, typed.opening_cost, typed.variant
    word.rest, word.kind, word.channel, word.faults = None, "", 0.0, 0
    word.shape, word.candidates, word.unknown = shape, None, None
    word.listed = word.marked = word.shorn = word.unmarked = word.met_again = False
    word.lead = word.bare_lead = word.foreignness = word.careful = word.sloppy = word.first_prior = 0.0
    word.initial = word.sequels = word.confusion = 0
    word.first_class, word.second_class = typed.word_class, NO_CLASS
    return word


def lead_over(word: Candidate, other: Candidate) -> float:
    """How much cheaper the word is than the other, wherever in a sentence it stands."""
    return min(other.cost - word.cost, other.opening_cost - word.opening_cost)
