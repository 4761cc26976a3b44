cimport cython
from spellcorr.candidates.word cimport Word
from spellcorr.ranking.confidence cimport ConfidenceModel
from spellcorr.ranking.context cimport Context
from spellcorr.ranking.lattice cimport Choice, Lattice, Option, Places
from spellcorr.ranking.proposer cimport is_open

cdef int LOWER, OPENING, SHORTEST_SENTENCE
cdef double BARE_WRITER
cdef int MISSING, GLUED, SPACED, RECURRING

@cython.final
cdef class Decider:
    cdef ConfidenceModel confidence
    cdef Context context
    cdef set letters
    cdef double bare_lead, bare_trust
    cdef double asked_confidence, asked_caution, term_caution, doubt, hopeless_listed, hopeless_unknown, spacing_caution
    cdef double min_confidence, hopeless, careful_writer, word_caution, listed_caution, name_caution, odd_spelling

    @cython.locals(choice=Choice, place=Py_ssize_t, best=Py_ssize_t, corrections=list)
    cpdef list decide(self, Lattice lattice, bint suggestions)
    @cython.locals(word=Word)
    cpdef Py_ssize_t best_change(self, Lattice lattice, Choice choice) except -2
    @cython.locals(wrong=double, confidence=double, confident=bint, guessing=bint, word=Word)
    cdef verdict(self, Lattice lattice, Choice choice, Py_ssize_t best, bint suggestions)
    @cython.locals(word=Word, opens_sentence=bint)
    cdef double caution(self, Places places, Py_ssize_t place, Option best) except -1
    @cython.locals(word=Word, place=Py_ssize_t)
    cdef list doubts(self, Lattice lattice, Py_ssize_t first, Py_ssize_t end)
    @cython.locals(word=Word, before=Word, other=Word)
    cdef bint is_doubled(self, Places places, Py_ssize_t place) except -1
    cdef bint is_used_as_a_term(self, Places places, Word word) except -1
    @cython.locals(word=Word)
    cpdef bint only_restores(self, Lattice lattice, Choice choice, Py_ssize_t best) except -1
    @cython.locals(option=Py_ssize_t, total=double)
    cdef (double, double) by_costs(self, Lattice lattice, Choice choice, Py_ssize_t best) except *
    cdef bint is_odd(self, Word word) except -1

@cython.locals(option=Py_ssize_t, other=tuple)
cdef list runners_up(Lattice lattice, Choice choice, Py_ssize_t best)
