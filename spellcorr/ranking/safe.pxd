cimport cython
from spellcorr.candidates.word cimport Candidate, Word, lead_over
from spellcorr.ranking.context cimport Context
from spellcorr.ranking.lattice cimport Choice, Lattice

cdef int MISSING

@cython.final
cdef class SafeWords:
    cdef Context context
    cdef double safe_lead, beam, careful_writer

    @cython.locals(word=Word, candidate=Candidate, unseen=bint, other=int)
    cdef bint is_safe(self, Lattice lattice, Py_ssize_t place, double missing) except -1

@cython.locals(choice=Choice)
cdef bint has_choice_before(Lattice lattice, Py_ssize_t place) except -1
@cython.locals(word=Word)
cpdef int class_at(list words, Py_ssize_t place) except -1
@cython.locals(word=Word)
cdef int other_class(list words, Py_ssize_t place) except -1
