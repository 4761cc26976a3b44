cimport cython
from spellcorr.ranking.features cimport Features, describe
from spellcorr.ranking.kernel cimport Perceptron
from spellcorr.ranking.lattice cimport Choice, Lattice

cdef int RESPELT

@cython.final
cdef class ConfidenceModel:
    cdef list names
    cdef double[::1] coefficients
    cdef int[::1] sources
    cdef Perceptron network

    @cython.locals(names=list, at=Py_ssize_t, number=Py_ssize_t, width=Py_ssize_t, wrong=double, right=double)
    cpdef (double, double) probabilities(self, Lattice lattice, Choice choice, Py_ssize_t best) except *
    @cython.locals(number=Py_ssize_t, width=Py_ssize_t)
    cdef (double, double) refinements(self, Perceptron network, Features features) except *

cdef double sigmoid(double odds) noexcept
