cimport cython
from spellcorr.candidates.word cimport Word

@cython.final
cdef class Writer:
    cdef double careful_none, sloppy_none, bare_none, careful_some, sloppy_some, bare_some
    cdef double careful_share, sloppy_share, bare_share, change, careful_mark, sloppy_mark, careful, sloppy

    cdef void observe(self, Word word, double missing) noexcept
    cpdef void start_line(self, double careful, double sloppy) noexcept
    cpdef void add(self, Word word) noexcept
    cpdef double missing_cost(self, Word word) noexcept
