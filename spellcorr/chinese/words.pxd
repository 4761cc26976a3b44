cimport cython
from spellcorr.chinese.script cimport is_han
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.storage.hashed cimport Key, value_of
from spellcorr.storage.hashed_store cimport HashedStore

cdef int LONGEST_WORD
cdef double ABSENT

@cython.final
cdef class Words:
    cdef HashedStore store
    cdef Sentence sentence
    cdef double lone
    cdef readonly dict taught
    cdef double[::1] forward, backward, spans
    cdef readonly Py_ssize_t start, end
    cdef readonly double word_cost

    @cython.locals(cost=double, key=Key)
    cdef double cost(self, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, best=double, cost=double)
    cpdef read(self)
    cdef bint is_edge(self, Py_ssize_t place) noexcept
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, best=double, total=double)
    cpdef double through(self, Py_ssize_t first, Py_ssize_t last) except? -999
