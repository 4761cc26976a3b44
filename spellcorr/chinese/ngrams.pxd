cimport cython
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.storage.hashed cimport Key, home_of, mix, ordered_slot_of
from spellcorr.storage.table cimport Table

cdef int HIGHEST

@cython.final
cdef class Ngrams:
    cdef readonly int order
    cdef list tables, backoff_tables
    cdef readonly dict taught
    cdef Sentence sentence
    cdef double unseen, cheap
    cdef Py_ssize_t trial_row
    cdef readonly double[::1] costs
    cdef long long[::1] slots
    cdef unsigned int warmth
    cdef int[::1] depths

    @cython.locals(place=Py_ssize_t)
    cpdef read(self)
    @cython.locals(table=Table, key=Key, number=Py_ssize_t)
    cdef warm(self, Py_ssize_t place, int[::1] points, Py_ssize_t count)
    @cython.locals(table=Table, depth=int, known=int, longer=int, cost=double, start=Py_ssize_t)
    cdef double step(self, Py_ssize_t place, Py_ssize_t before, Py_ssize_t row) except? -999
    @cython.locals(place=Py_ssize_t, stop=Py_ssize_t, before=Py_ssize_t, row=Py_ssize_t, gain=double)
    cdef double trial(self, Py_ssize_t start, Py_ssize_t end, double least) except? -999
