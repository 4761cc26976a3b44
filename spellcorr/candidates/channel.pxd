cimport cython

@cython.final
cdef class Channel:
    cdef dict fitting
    cdef const unsigned char[::1] substitutions, omissions, extras_after, extras_before, swaps
    cdef readonly const unsigned char[::1] plain
    cdef const unsigned int[::1] rules, rule_starts
    cdef unsigned char[::1] first_twin, last_twin, has_mark
    cdef int[::1] edges
    cdef int cheapest, second_edit, second_by_ear, longer_gap
    cdef double further_beam, near_enough, doubtful

    @cython.locals(point=Py_ssize_t)
    cdef bint is_marked(self, str word) except -1
    cdef int edge_cost(self, int kind, bint first, bint last) noexcept
    @cython.locals(rules=list, rule=Py_ssize_t)
    cdef list rules_for(self, int first, int second)
