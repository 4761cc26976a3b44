"""What is known of a typed word out of context: its candidates, with their costs in nats."""

import cython

# A typed word's case. MIXED words (`GitHub`) and signs are never corrected.
LOWER, TITLE, UPPER, MIXED = range(4)
# The grammar classes that every model has.
NO_CLASS, UNKNOWN_WORD, UNKNOWN_NAME = range(3)
COMMON = 11.5  # the cost up to which the endings network knows a word, and not just its suffix
CAREFUL = 4.0  # missing diacritics cost more than this where a line shows that its writer uses them
UNSOUGHT = -2  # the id of a word that no bigram has been asked about


@cython.no_gc
@cython.cclass
class Candidate:
    """One or more words that may have been meant. `blank` fills a new one, faster than `__init__` would."""

    text: str  # in lower case, unless the word needs its capitals
    key: int  # the hash of the first word
    id: int  # the first word's, among the bigrams
    prior: float  # of the first word
    word_class: int
    rest: "Candidate | None"  # the next word, when the typed one is split
    kind: str  # empty for the typed word itself
    channel: float
    faults: int
    flags: int
    cost: float  # priors, channel and case
    opening_cost: float  # the same where a capital says nothing
    variant: bool  # a word that differs from the typed one in diacritics at most, or is confused with it


@cython.no_gc
@cython.cclass
class Word(Candidate):
    """A typed word. As a candidate, it stands for leaving the word alone."""

    shape: int
    rivals: list[Candidate] | None  # cheapest first
    lead: float  # how much cheaper it is than its rivals, and `bare_lead` than those that restore diacritics
    bare_lead: float
    listed: bool  # in the dictionary
    marked: bool  # typed with a diacritic
    spelling: float  # the cost of its letters, if that was needed
    oddness: float  # how much more that is than for its best rival
    foreignness: float  # how much likelier it is in a foreign phrase than outside one
    careful: float  # how much likelier it is from such a writer than from one with no diacritics
    sloppy: float
    initial: int  # its first letter as a bit, and `sequels` the letters by which it could go on as a longer word
    sequels: int
    # What the endings network sees of it. These do not depend on how its diacritics were typed.
    confusion: int  # its group of confusable words, or 0
    gist: int
    suffix: int
    first_class: int
    second_class: int


def blank(candidate: Candidate, text: str, key: int, prior: float, word_class: int) -> None:
    candidate.text, candidate.key, candidate.id, candidate.word_class = text, key, UNSOUGHT, word_class
    candidate.prior = candidate.cost = candidate.opening_cost = prior
    candidate.rest, candidate.kind, candidate.channel = None, "", 0.0
    candidate.faults = candidate.flags = 0
    candidate.variant = False


def new_word(text: str, key: int, shape: int, prior: float, word_class: int) -> Word:
    word = Word.__new__(Word)
    blank(word, text, key, prior, word_class)
    word.shape, word.rivals = shape, None
    word.listed = word.marked = False
    word.lead = word.bare_lead = word.spelling = word.oddness = 0.0
    word.foreignness = word.careful = word.sloppy = 0.0
    word.initial = word.sequels = word.confusion = 0
    word.gist = word.suffix = key
    word.first_class, word.second_class = word_class, NO_CLASS
    return word
