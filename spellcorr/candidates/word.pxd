cimport cython
from spellcorr.storage.hashed cimport Key

cdef class Candidate:
    cdef public str text, kind
    cdef public Candidate rest
    cdef public Key key
    cdef public double prior, channel, cost, opening_cost
    cdef public int id, word_class
    cdef public short faults, flags
    cdef public bint variant

@cython.final
cdef class Word(Candidate):
    cdef public list rivals
    cdef public double foreignness, careful, sloppy, lead, bare_lead, spelling, oddness
    cdef public Key gist, suffix
    cdef public unsigned int initial, sequels
    cdef public short shape, confusion, first_class, second_class
    cdef public bint listed, marked

cpdef blank(Candidate candidate, str text, Key key, double prior, int word_class)
@cython.locals(word=Word)
cpdef Word new_word(str text, Key key, int shape, double prior, int word_class)
