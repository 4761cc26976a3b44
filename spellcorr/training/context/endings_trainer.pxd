cimport cython
from spellcorr.candidates.lexicon cimport Lexicon
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.ranking.endings cimport EndingRows

cdef Key DROPOUT

@cython.final
cdef class Examples:
    cdef Lexicon lexicon
    cdef dict folding, known
    cdef EndingRows features
    cdef readonly object cells, starts

    @cython.locals(words=list)
    cpdef add_text(self, str text)

@cython.final
cdef class Trainer:
    cdef int[::1] cells, active
    cdef float[::1] weights, squares, hidden, back
    cdef double[::1] odds
    cdef Py_ssize_t width
    cdef Key random

    cpdef double train(self, long long[::1] starts, double rate)
    @cython.locals(unit=Py_ssize_t, row=Py_ssize_t, place=Py_ssize_t, feature=int, variant=int, error=float)
    cdef double step(self, Py_ssize_t at, double rate) noexcept
    cdef double square(self, float[::1] vector) noexcept
    @cython.locals(unit=Py_ssize_t, step=float)
    cdef void descend(self, Py_ssize_t row, float[::1] gradient, double factor, double size, double rate) noexcept
