cimport cython

@cython.final
cdef class Channel:
    cdef const unsigned char[::1] substitutions, omissions, extras_after, extras_before, swaps, plain
    cdef const unsigned int[::1] rules, rule_starts
    cdef double[::1] edges
    cdef double cheapest, second_edit, second_by_ear

    cdef double edge_cost(self, int kind, bint first, bint last) noexcept
