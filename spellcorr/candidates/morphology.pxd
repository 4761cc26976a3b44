cimport cython
from spellcorr.storage.hashed cimport Key, mix, value_of
from spellcorr.storage.rows cimport Rows
from spellcorr.storage.store cimport Entry, Store, child_of, class_of, cost_of, entry_at, flags_of
from spellcorr.storage.table cimport Table

cdef Key SEED
cdef double NEVER
cdef int LONGEST_SUFFIX, LONGEST_PREFIX, SHORTEST_STEM, UNLISTED

@cython.final
cdef class Morphology:
    cdef Store store
    cdef Rows suffixes
    cdef Table prefixes, foreign
    cdef unsigned int[::1] points
    cdef long long[::1] firsts, ends
    cdef double base_share, borrowed, derived, prefixed, compound, short_base

    @cython.locals(key=Key, cut=Py_ssize_t, derived=double, borrowed=double, as_derived=double,
                   as_borrowed=double)
    cpdef (double, double, double, double) analyse(self, str text) except *
    @cython.locals(cut=Py_ssize_t, first=Py_ssize_t, end=Py_ssize_t)
    cdef find_rules(self, str text)
    cdef double whole(self, str text, Py_ssize_t start, Py_ssize_t end, Key key) except -1
    cdef double base_cost(self, double cost, Py_ssize_t length) noexcept
    @cython.locals(key=Key, base_key=Key, cut=Py_ssize_t, rule=Py_ssize_t, node=Py_ssize_t, base=Py_ssize_t,
                   length=Py_ssize_t, entry=Entry, derived=double, borrowed=double, letters=cython.uint, costs=int)
    cdef (double, double) suffixed(self, str text, Py_ssize_t start) except *

@cython.locals(key=Key, at=Py_ssize_t)
cpdef Key key_of(str text, Py_ssize_t start, Py_ssize_t end) except? 0
