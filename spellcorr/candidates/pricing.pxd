cimport cython
from spellcorr.candidates.word cimport Candidate
from spellcorr.providers.ngram_tables cimport WordBigrams
from spellcorr.providers.store cimport Entry, capital_of, class_of, cost_of, flags_of

cdef int LOWER, TITLE, NAME, ACRONYM, UNLISTED

@cython.final
cdef class Pricing:
    cdef WordBigrams bigrams
    cdef list lower_costs, title_costs
    cdef double capitals, unlisted

    cdef Candidate candidate(self, str text, Entry entry, int shape, str kind, double channel, int faults)
    cdef Candidate plain(self, str text, double prior, int word_class)
    cdef Candidate prepend(self, Candidate first, Candidate rest, double channel)
