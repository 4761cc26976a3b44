"""What is known of a typed word out of context: its candidates, with their costs in nats."""

import cython

# A typed word's case. MIXED words (`GitHub`) and signs are never corrected.
LOWER, TITLE, UPPER, MIXED = range(4)
# The grammar classes that every model has.
NO_CLASS, UNKNOWN_WORD, UNKNOWN_NAME = range(3)


@cython.no_gc
@cython.cclass
class Candidate:
    """One or more words that may have been meant."""

    def __init__(self, text: str, prior: float, word_class: int) -> None:
        self.text = text  # in lower case, unless the word needs its capitals
        self.prior = prior  # of the first word
        self.word_class = word_class
        self.rest: Candidate | None = None  # the next word, when the typed one is split
        self.id = -1  # the first word's, among the bigrams
        self.kind = ""  # empty for the typed word itself
        self.channel = 0.0
        self.faults = 0
        self.flags = 0
        self.cost = prior  # priors, channel and case
        self.opening_cost = prior  # the same where a capital says nothing
        self.variant = False  # a word that differs from the typed one in diacritics at most
        self.key = 0  # its hash, if it is common enough for the endings network to know it


@cython.no_gc
@cython.cclass
class Word:
    def __init__(self, text: str, shape: int, keep: Candidate) -> None:
        self.text = text  # in lower case
        self.shape = shape
        self.keep = keep  # leaving it alone
        self.rivals: list[Candidate] | None = None  # cheapest first
        self.listed = False  # in the dictionary
        self.marked = False  # typed with a diacritic
        self.spelling = 0.0  # the cost of its letters, if it is not listed
        self.foreignness = 0.0  # how much likelier it is in a foreign phrase than outside one
        self.careful = self.sloppy = 0.0  # how much likelier it is from such a writer than from one with no diacritics
        # What the endings network sees of it. These do not depend on how its diacritics were typed.
        self.gist = self.suffix = 0
        self.first_class = keep.word_class
        self.second_class = 0
