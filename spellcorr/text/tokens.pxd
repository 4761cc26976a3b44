cimport cython
from spellcorr.storage.hashed cimport Key

cdef int ESCAPED, FIXED, OPENING, SPACED, WORD

cpdef str composed(str letters)

@cython.final
cdef class Tokens:
    cdef readonly str text
    cdef readonly Py_ssize_t size
    cdef Key[::1] cells

    cpdef Key key(self, Py_ssize_t token) noexcept
    cpdef Py_ssize_t start(self, Py_ssize_t token) noexcept
    cpdef Py_ssize_t end(self, Py_ssize_t token) noexcept
    cpdef int traits(self, Py_ssize_t token) noexcept
    cpdef int sign(self, Py_ssize_t token) noexcept
    cdef Py_ssize_t line_begin(self, Py_ssize_t token) noexcept
    cpdef str form(self, Py_ssize_t token)
    @cython.locals(token=Py_ssize_t)
    cpdef list spelt_out(self, Py_ssize_t first, Py_ssize_t end)
    cdef Py_ssize_t append(self, Key key, Key start, Key end, Key traits) except -1
    cdef void put(self, Py_ssize_t token, Key key, Key span, Key traits) noexcept
    cdef void mark(self, Py_ssize_t token, Key traits) noexcept
