cimport cython
from spellcorr.ranking.kernel cimport Dense, Recurrence, Vectors, dot, rectify
from spellcorr.storage.hashed cimport Key, slot_of
from spellcorr.storage.table cimport Table

@cython.locals(unit=Py_ssize_t)
cdef void add_times(short times, short[::1] source, Py_ssize_t start, short[::1] target, Py_ssize_t at,
                    Py_ssize_t count) noexcept

@cython.final
cdef class ContextNetwork:
    cdef Table features, rows
    cdef Recurrence left, right
    cdef Dense hidden_layer, query_layer, candidate_layer, match_layer
    cdef Vectors vectors
    cdef readonly Py_ssize_t room, size, width
    cdef double scale
    cdef short[::1] tokens, candidate, states, around, hidden, query, matches

    @cython.locals(unit=Py_ssize_t)
    cpdef void clear(self, Py_ssize_t count) noexcept
    @cython.locals(_=int)
    cpdef void add(self, Py_ssize_t token, Key feature, int times)
    @cython.locals(slot=Py_ssize_t)
    cdef void sum_up(self, Key feature, short[::1] sums, Py_ssize_t at)
    cdef void add_sum(self, Py_ssize_t token, short[::1] sums, Py_ssize_t at, int times) noexcept
    @cython.locals(token=Py_ssize_t)
    cpdef void read(self, Py_ssize_t count, Py_ssize_t first, Py_ssize_t last)
    @cython.locals(unit=Py_ssize_t)
    cdef void step(self, Recurrence reader, Py_ssize_t token, Py_ssize_t side)
    @cython.locals(unit=Py_ssize_t)
    cpdef void look(self, Py_ssize_t first, Py_ssize_t last)
    @cython.locals(unit=Py_ssize_t)
    cpdef double score(self) except? -999
