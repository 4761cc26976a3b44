cimport cython
from libc.stdint cimport int64_t
from spellcorr.candidates.channel cimport Channel
from spellcorr.storage.store cimport Store

cdef int ANY_LETTER, AT_END, AT_START, EDITED, EXTRA, SWAP, EDITS_A_PLACE

@cython.final
cdef class Edit:
    cdef unsigned int meant
    cdef int size, ending, cost, errors, faults

@cython.final
cdef class Edits:
    cdef Store store
    cdef Channel channel
    cdef int[::1] letters, counts
    cdef list edits
    cdef int length
    cdef bint with_rules

    @cython.locals(at=int)
    cdef void read(self, str word, bint with_rules) noexcept
    @cython.locals(this=int, following=int, before=int, extra=int, swap=int, left=int)
    cdef void list_at(self, int at) noexcept
    @cython.locals(left=int, this=int, following=int, typed=cython.uint, rule=Py_ssize_t, size=int)
    cdef void list_rules(self, int at) noexcept
    @cython.locals(edit=Edit)
    cdef void add(self, int at, int size, int64_t meant, int cost, int errors, int faults) noexcept
