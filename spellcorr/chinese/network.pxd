cimport cython
from spellcorr.chinese.evidence cimport Evidence

@cython.final
cdef class Network:
    cdef const float[::1] weights
    cdef int[::1] widths
    cdef double[::1] inputs, outputs

    @cython.locals(
        value=double,
        unit=Py_ssize_t, at=Py_ssize_t, layer=Py_ssize_t, source=Py_ssize_t, width=Py_ssize_t,
    )
    cpdef double probability(self, Evidence evidence) except -1
