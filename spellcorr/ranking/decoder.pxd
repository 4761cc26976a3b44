cimport cython
from spellcorr.candidates.word cimport Candidate, new_word
from spellcorr.ranking.context cimport Context
from spellcorr.text.tokens cimport Token

cdef double NEVER
cdef Candidate NOTHING

@cython.final
cdef class Option:
    cdef readonly Candidate candidate
    cdef readonly int span
    cdef readonly double cost, missing, total
    cdef bint live

@cython.final
cdef class State:
    cdef Candidate last
    cdef int class_before
    cdef double forward, backward

@cython.final
cdef class Arc:
    cdef State source, target
    cdef Option option
    cdef double cost

@cython.locals(state=State)
cdef State state_in(list layer, Candidate last, int class_before)

@cython.final
cdef class Decoder:
    cdef Context context
    cdef list arcs

    @cython.locals(token=Token, state=State, word=Candidate, last=Candidate, place=Py_ssize_t, read=Py_ssize_t, earlier=Py_ssize_t)
    cdef decode(self, list tokens, Py_ssize_t start)
    @cython.locals(token=Token, state=State, option=Option, arc=Arc)
    cdef Py_ssize_t decode_stretch(self, list tokens, Py_ssize_t place, list ends) except -1
    @cython.locals(source=State, word=Candidate, last=Candidate, arc=Arc)
    cdef extend(self, list layer, list targets, Candidate candidate, Option option)
