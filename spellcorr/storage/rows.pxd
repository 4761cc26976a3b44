cimport cython
from spellcorr.storage.hashed cimport Key, slot_of
from spellcorr.storage.table cimport Table

@cython.final
cdef class Rows:
    cdef Table index, starts, cells

    cpdef (Py_ssize_t, Py_ssize_t) span(self, Key key) except *
