cimport cython
from spellcorr.candidates.search cimport Match
from spellcorr.candidates.word cimport Candidate, blank
from spellcorr.storage.hashed cimport hash_of
from spellcorr.storage.store cimport Entry, capital_of, class_of, cost_of, flags_of

cdef int LOWER, TITLE, NAME, ACRONYM, UNLISTED

cpdef bint needs_capital(Entry entry, int shape) noexcept
cpdef void add_cost(Candidate candidate, double cost) noexcept

@cython.final
cdef class Pricing:
    cdef double[::1] lower_costs, title_costs
    cdef double capitals, unlisted

    cdef void price(self, Candidate candidate, Entry entry, int shape) noexcept
    @cython.locals(candidate=Candidate)
    cdef Candidate stored(self, str text, Entry entry, int shape, str kind, double channel)
    cdef Candidate matched(self, Match match, int shape, str kind)
    cdef Candidate prepend(self, Candidate first, Candidate rest, double channel)
