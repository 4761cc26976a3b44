cimport cython
from libc.stdint cimport int64_t

@cython.final
cdef class Table:
    cdef readonly str path
    cdef readonly Py_ssize_t size
    cdef readonly object view
    cdef object checksums
    cdef const unsigned int[::1] cells
    cdef const unsigned char[::1] octets
    cdef unsigned char[::1] checked

    cdef int need(self, Py_ssize_t index) except -1
    cdef int verify(self, Py_ssize_t index) except -1
    cdef int64_t cell(self, Py_ssize_t index) except -1
    cdef int octet(self, Py_ssize_t index) except -1
