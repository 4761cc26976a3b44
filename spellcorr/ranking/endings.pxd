cimport cython
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.storage.table cimport Table
from spellcorr.text.tokens cimport Token

cdef int NEAR, FAR, GIST, SUFFIX, CLASS, SECOND_CLASS, BAG_GIST, BAG_CLASS, OWN_CLASS, OWN_WORD
cdef double COMMON

@cython.final
cdef class Features:
    cdef Key row_count
    cdef int[::1] rows
    cdef Py_ssize_t count

    @cython.locals(token=Token, word=Word)
    cdef of_context(self, list tokens, Py_ssize_t place)
    @cython.locals(token=Token, word=Word, distance=int, offset=int)
    cdef add_side(self, list tokens, Py_ssize_t place, int step)
    cpdef void of_variant(self, Candidate variant) noexcept
    cpdef list listed(self)
    cdef void add(self, int kind, int offset, Key value) noexcept

@cython.final
cdef class Endings:
    cdef Table table
    cdef const signed char[::1] weights
    cdef Features features
    cdef double scale
    cdef int[::1] hidden
    cdef Py_ssize_t width

    @cython.locals(unit=Py_ssize_t)
    cdef look(self, list tokens, Py_ssize_t place)
    @cython.locals(unit=Py_ssize_t, total=int)
    cdef double score(self, Candidate variant) except? -99
    cdef Py_ssize_t checked(self, Py_ssize_t row) except -1
