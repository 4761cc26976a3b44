cimport cython

@cython.final
cdef class DiacriticHabit:
    cdef double careful_none, sloppy_none, bare_none, careful_some, sloppy_some, bare_some
    cdef double careful_share, sloppy_share, bare_share, change, careful_mark, sloppy_mark

    cdef (double, double) evidence(self, bint marked, double missing) noexcept
    cpdef (double, double) carried_over(self, double careful, double sloppy) noexcept
    cpdef double missing_cost(self, double careful, double sloppy, bint marked) noexcept
