cimport cython
from spellcorr.providers.hashed cimport Key, hash_of, mix, value_of
from spellcorr.providers.table cimport Table

@cython.final
cdef class Strangers:
    cdef Table words, names, foreign

    @cython.locals(history=Key, padded=str, order=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t, at=Py_ssize_t)
    cpdef double spelling_cost(self, str word, bint name) except -1
    cpdef double foreign_cost(self, str word) except -1
