cimport cython
from spellcorr.candidates.word cimport Candidate, new_candidate
from spellcorr.storage.hashed cimport Key, hash_of
from spellcorr.storage.store cimport Entry, capital_of, class_of, cost_of, flags_of

cdef int LOWER, TITLE, NAME, ACRONYM, UNLISTED

cpdef bint needs_capital(Entry entry, int shape) noexcept
cpdef Candidate mistyped(Candidate word, str kind, double channel, int faults, bint variant)
cpdef Candidate followed_by(Candidate first, Candidate rest, double channel)

@cython.final
cdef class Pricing:
    cdef double[::1] lower_costs, title_costs
    cdef double capitals, unlisted
    cdef dict spellings

    cdef Candidate as_typed(self, str text, Key key, Entry entry, int shape)
    cdef Candidate as_meant(self, str text, Entry entry, int shape, double channel, int faults)
