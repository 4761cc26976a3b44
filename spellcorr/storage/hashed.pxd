cimport cython
from spellcorr.storage.table cimport Table

ctypedef unsigned long long Key

cdef Key MASK, MULTIPLIER, LOW
cdef int RUN

cpdef Key mix(Key key, Key value) noexcept
cpdef Key hash_of(str text)
@cython.locals(slot=Py_ssize_t, first=Py_ssize_t, end=Py_ssize_t, size=Py_ssize_t, mark=cython.uint, cell=cython.uint)
cpdef Py_ssize_t slot_of(Table table, Key key) except -2
cpdef int value_of(Table table, Key key) except -2
cpdef long long fingerprint(Key key) noexcept
cpdef Py_ssize_t home_of(Key key, Py_ssize_t size) noexcept
@cython.locals(home=Py_ssize_t, slot=Py_ssize_t, mark=cython.longlong)
cpdef Py_ssize_t ordered_slot_of(Table table, Key key) except -2
@cython.locals(size=Py_ssize_t, number=Py_ssize_t, slot=Py_ssize_t, cells="unsigned int[::1]", found="unsigned int[::1]")
cpdef tuple pack_keys(const Key[::1] keys, const unsigned char[::1] values, double load)
