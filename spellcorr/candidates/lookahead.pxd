cimport cython
from spellcorr.candidates.edits cimport Edits
from spellcorr.storage.hashed cimport Key
from spellcorr.storage.store cimport edges_of
from spellcorr.storage.table cimport Table

cdef Key RUN_LETTERS, SCATTER, WHOLE

cpdef Py_ssize_t run_cell(Key run, Key size) noexcept

@cython.final
cdef class Lookahead:
    cdef Table runs, tails
    cdef const unsigned char[::1] plain
    cdef unsigned int[::1] bits, before
    cdef int[::1] least
    cdef int odd_place

    @cython.locals(at=int, run=Key)
    cdef void allow_all(self, Edits typed)
    @cython.locals(at=int, node=Py_ssize_t, child=Py_ssize_t, first=Py_ssize_t, end=Py_ssize_t, edge=Py_ssize_t,
                   letters=cython.uint, letter=int, wanted=int)
    cdef void allow_common(self, Table tails, Edits typed, int dearest)
