cimport cython
from spellcorr.ranking.kernel cimport Dense, Recurrence, Vectors, dot, rectify
from spellcorr.storage.hashed cimport Key, slot_of
from spellcorr.storage.table cimport Table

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
    @cython.locals(slot=Py_ssize_t, _=int)
    cpdef void add(self, Py_ssize_t token, Key feature, int times)
    @cython.locals(token=Py_ssize_t)
    cpdef void read(self, Py_ssize_t count, Py_ssize_t first, Py_ssize_t last)
    @cython.locals(unit=Py_ssize_t)
    cdef void step(self, Recurrence reader, Py_ssize_t token, Py_ssize_t side)
    @cython.locals(unit=Py_ssize_t)
    cpdef void look(self, Py_ssize_t first, Py_ssize_t last)
    @cython.locals(unit=Py_ssize_t)
    cpdef double score(self) except? -999
