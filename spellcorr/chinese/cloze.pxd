cimport cython
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.storage.table cimport Table

@cython.final
cdef class Shorts:
    cdef Table table
    cdef Py_ssize_t width
    cdef const short[::1] values

    cdef Py_ssize_t row(self, Py_ssize_t number) except -1
    @cython.locals(total=int, place=Py_ssize_t, at=Py_ssize_t)
    cdef int apply(self, Py_ssize_t number, short[::1] vector) except? -999999

@cython.final
cdef class Cloze:
    cdef Sentence sentence
    cdef Py_ssize_t reach
    cdef Shorts rows, vectors, first, second, answers
    cdef short[::1] inputs, hidden, output

    @cython.locals(other=Py_ssize_t, unit=Py_ssize_t, filled=Py_ssize_t)
    cpdef look(self, Py_ssize_t place)
    cpdef double score(self, int point) except? -999
