cimport cython
from spellcorr.ranking.features cimport Features, describe
from spellcorr.ranking.kernel cimport Dense
from spellcorr.ranking.lattice cimport Choice, Lattice

cdef int ONE, RESPELT

@cython.final
cdef class ConfidenceModel:
    cdef list names, layers
    cdef double[::1] coefficients
    cdef int[::1] sources
    cdef short[::1] inputs, outputs
    cdef Py_ssize_t room

    @cython.locals(names=list, at=Py_ssize_t, number=Py_ssize_t, width=Py_ssize_t, wrong=double, right=double)
    cpdef (double, double) probabilities(self, Lattice lattice, Choice choice, Py_ssize_t best) except *
    @cython.locals(layer=Dense, number=Py_ssize_t, width=Py_ssize_t)
    cdef (double, double) refinements(self, Features features) except *

cdef double sigmoid(double odds) noexcept
