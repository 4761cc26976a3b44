cimport cython
from spellcorr.ranking.features cimport Features, describe
from spellcorr.ranking.lattice cimport Choice, Lattice

@cython.final
cdef class ConfidenceModel:
    cdef list questions
    cdef double[::1] coefficients
    cdef Py_ssize_t width

    @cython.locals(names=list, at=Py_ssize_t, number=Py_ssize_t)
    cpdef (double, double) probabilities(self, Lattice lattice, Choice choice, Py_ssize_t best) except *

cdef double sigmoid(double odds) noexcept
