cimport cython
from spellcorr.storage.table cimport Table

cdef int FIRST, LAST

cpdef bint is_han(int point) noexcept
cpdef double ratio_in(Table table, int point) except? -99

@cython.final
cdef class Script:
    cdef Table rarities, foreign, styles, surnames, given, borrowed, sounds

    cdef double rarity(self, int point) except? -99
    cdef bint is_foreign(self, int point) except -1
    cdef double style(self, int point) except? -99
    cpdef int sound(self, int point) except -1
