cimport cython
from libc.stdint cimport int64_t
from spellcorr.storage.table cimport Table

ctypedef int64_t Entry

cdef int IS_FINAL, NO_CODE, MOST_LETTERS

cpdef double cost_of(Entry entry) noexcept
cpdef int class_of(Entry entry) noexcept
cpdef int capital_of(Entry entry) noexcept
cpdef int flags_of(Entry entry) noexcept
@cython.locals(flags=Entry)
cpdef Entry entry_at(Table shard, Py_ssize_t node) except -1
cpdef (Py_ssize_t, Py_ssize_t) edges_of(Py_ssize_t node, int64_t header) noexcept
@cython.locals(first=Py_ssize_t, end=Py_ssize_t, edge=Py_ssize_t)
cpdef Py_ssize_t child_of(Table shard, Py_ssize_t node, int letter) except -2
@cython.locals(first=Py_ssize_t, end=Py_ssize_t, edge=Py_ssize_t, bits=int)
cpdef int sequels_at(Table shard, Py_ssize_t node) except -1

@cython.final
cdef class Store:
    cdef readonly dict meta
    cdef readonly str alphabet
    cdef list names, shards
    cdef object open_shard
    cdef Table root
    cdef const unsigned char[::1] least
    cdef unsigned char[::1] codes, homes

    @cython.locals(point=Py_ssize_t)
    cdef int code(self, Py_UCS4 letter) noexcept
    cpdef bint can_spell(self, str word) except -1
    @cython.locals(shard=Table)
    cdef Table shard(self, Py_ssize_t number)
    @cython.locals(node=Py_ssize_t)
    cpdef Entry entry(self, str word, str ending=*) except -1
    @cython.locals(node=Py_ssize_t)
    cdef int sequels(self, str word) except -1
    cdef int letter_bit(self, Py_UCS4 letter) noexcept
    cdef Table home(self, str word)
    @cython.locals(home=int)
    cdef Table shard_of(self, Py_UCS4 letter)
    @cython.locals(node=Py_ssize_t, at=Py_ssize_t)
    cdef Entry entry_of(self, str text, Py_ssize_t start, Py_ssize_t end) except -1
    cpdef bint is_listed(self, str word) except -1
    cdef Py_ssize_t descend(self, Table shard, Py_ssize_t node, str letters) except -2
