cimport cython
from spellcorr.storage.table cimport Table

ctypedef unsigned long long Key

cdef Key MASK, MULTIPLIER, LOW

cpdef Key mix(Key key, Key value) noexcept
cpdef Key hash_of(str text)
@cython.locals(slot=Py_ssize_t)
cpdef Py_ssize_t slot_of(Table table, Key key) except -2
cpdef int value_of(Table table, Key key) except -2
cdef long long fingerprint(Key key) noexcept
