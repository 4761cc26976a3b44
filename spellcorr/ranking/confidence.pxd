cimport cython
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.decoder cimport Option
from spellcorr.text.tokens cimport Token

cdef int WIDTH, NEARBY, LOWER, BY_EAR, EDITED, WELL_KNOWN, UNLISTED
cdef double SURE, HOPELESS

@cython.locals(token=Token)
cdef bint is_capitalised(list tokens, Py_ssize_t place) except -1

@cython.locals(token=Token, word=Word, count=int, near=Py_ssize_t)
cdef int unknown_nearby(list tokens, Py_ssize_t place) except -1
@cython.locals(shared=Py_ssize_t)
cdef Py_ssize_t shared_letters(str typed, str meant) except -1

@cython.locals(word=Word)
cdef int group_of(Token token, Option best) except -1

@cython.final
cdef class Judge:
    cdef double[::1] coefficients
    cdef readonly double[::1] features
    cdef readonly int group
    cdef readonly double wrong, confidence

    @cython.locals(token=Token, options=list, option=Option, best=Option, keep=Option)
    cpdef Option judge(self, list tokens, Py_ssize_t place, bint alone)
    @cython.locals(option=Option, best=Option)
    cdef complete(self, list options)
    @cython.locals(token=Token, word=Word, option=Option, keep=Option, named=bint, edited=bint)
    cdef describe(self, list tokens, Py_ssize_t place, list options, Option best, bint alone)
    cdef double probability(self, Py_ssize_t model) noexcept
