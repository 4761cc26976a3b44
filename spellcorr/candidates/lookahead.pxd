cimport cython
from spellcorr.candidates.edits cimport Edits
from spellcorr.storage.hashed cimport Key
from spellcorr.storage.table cimport Table

cdef Key RUN_LETTERS, SCATTER, WHOLE

cpdef Py_ssize_t run_cell(Key run, Key size) noexcept
cpdef Key extended(Key key, Key letter) noexcept
cpdef Py_ssize_t filter_cell(Key key, Key size) noexcept
cpdef unsigned int filter_bits(Key key) noexcept

@cython.final
cdef class Lookahead:
    cdef Table runs, common
    cdef const unsigned char[::1] plain
    cdef unsigned int[::1] bits, before
    cdef Key[::1] endings, shifts
    cdef int odd_place

    @cython.locals(at=int, run=Key, ending=Key, shift=Key, letter=Key)
    cdef read(self, Edits typed)
    @cython.locals(key=Key)
    cdef bint ends_common_word(self, Key beginning, int at) except -1
