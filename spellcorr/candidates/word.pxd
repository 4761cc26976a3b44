cimport cython
from spellcorr.storage.hashed cimport Key

cdef class Candidate:
    cdef readonly str text, kind
    cdef readonly Candidate rest
    cdef readonly Key key
    cdef readonly double prior, channel, cost, opening_cost
    cdef readonly short word_class, faults, flags
    cdef readonly unsigned char variant

@cython.final
cdef class Unknown:
    cdef readonly double cost, opening_cost, spelling, oddness, unexplained
    cdef readonly float foreign, borrowed, derived, prefixed, compound
    cdef readonly unsigned char stretched, unvoiced

@cython.final
cdef class Word(Candidate):
    cdef readonly list candidates
    cdef readonly Unknown unknown
    cdef readonly double foreignness, careful, sloppy, lead, bare_lead
    cdef readonly float first_prior
    cdef readonly unsigned int initial, sequels
    cdef readonly short confusion, first_class, second_class
    cdef readonly unsigned char shape, listed, marked, shorn, unmarked, met_again

@cython.locals(candidate=Candidate)
cpdef Candidate new_candidate(str text, Key key, double prior, int word_class)
@cython.locals(word=Word)
cpdef Word new_word(Candidate typed, int shape)
cpdef double lead_over(Candidate word, Candidate other) noexcept
