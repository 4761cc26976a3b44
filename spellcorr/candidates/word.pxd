cimport cython
from spellcorr.providers.hashed cimport Key

@cython.final
cdef class Candidate:
    cdef public str text, kind
    cdef public double prior, channel, cost, opening_cost
    cdef public int word_class, faults, flags
    cdef public Candidate rest
    cdef public Py_ssize_t id
    cdef public bint variant
    cdef public Key key

@cython.final
cdef class Word:
    cdef public str text
    cdef public int shape, first_class, second_class
    cdef public Candidate keep
    cdef public list rivals
    cdef public bint listed, marked
    cdef public double spelling, foreignness, careful, sloppy
    cdef public Key gist, suffix
