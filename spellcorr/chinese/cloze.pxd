cimport cython
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.ranking.kernel cimport Dense, rectify

@cython.final
cdef class Cloze:
    cdef Sentence sentence
    cdef Py_ssize_t reach, size
    cdef const short[::1] rows, vectors
    cdef Dense first, second, answers
    cdef short[::1] inputs, hidden, output

    @cython.locals(other=Py_ssize_t, unit=Py_ssize_t, filled=Py_ssize_t, at=Py_ssize_t)
    cpdef look(self, Py_ssize_t place)
    cpdef double score(self, int point) except? -999
