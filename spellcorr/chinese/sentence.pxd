cimport cython
from spellcorr.chinese.script cimport is_han
from spellcorr.storage.hashed cimport Key, hash_of, mix

cdef int LONG, START, LATIN, NUMBER, BLANK, COMMA, OTHER
cdef Key SEED
cdef dict SIGNS
cdef Py_UCS4 MARKUP, OPAQUE, GAP, BREAK, FILL

cdef int symbol_of(Py_UCS4 letter) except -1

@cython.final
cdef class Sentence:
    cdef int[::1] points
    cdef readonly long long[::1] starts, ends
    cdef unsigned char[::1] fixed
    cdef readonly Py_ssize_t size

    @cython.locals(letter=Py_UCS4)
    cpdef Py_ssize_t read(self, str prose, Py_ssize_t at) except -1
    cdef void add(self, int symbol, Py_ssize_t at) noexcept
    @cython.locals(key=Key, place=Py_ssize_t)
    cdef Key key(self, Py_ssize_t start, Py_ssize_t end) noexcept
    @cython.locals(place=Py_ssize_t)
    cpdef str text(self, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(place=Py_ssize_t)
    cpdef void fix(self, Py_ssize_t start, Py_ssize_t end) noexcept
