cimport cython
from spellcorr.storage.hashed cimport Key, hash_of, mix, slot_of, value_of
from spellcorr.storage.table cimport Table

@cython.final
cdef class WordBigrams:
    cdef readonly Table vocabulary, shares, rows, followers, continuations
    cdef double rest
    cdef readonly int bits

    cpdef Py_ssize_t id_of(self, str word) except -2
    cdef Py_ssize_t id_by_hash(self, Key key) except -2
    cpdef double backoff_cost(self, Py_ssize_t first) except -1
    cpdef double continuation(self, Py_ssize_t word) except? -99
    cpdef double share(self, Py_ssize_t first) except -1
    @cython.locals(low=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t)
    cpdef double probability(self, Py_ssize_t first, Py_ssize_t second) except -1

cpdef Key triple_key(int first, int second, int third) noexcept

@cython.final
cdef class ClassTrigrams:
    cdef Py_ssize_t count
    cdef Table pairs, triples, backoffs

    cdef double pair_gain(self, int first, int second) except? -99
    cdef double triple_gain(self, int first, int second, int third) except? -99
