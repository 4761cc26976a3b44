cimport cython
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.text.tokens cimport Tokens

cdef int WORD
cdef Key FILTER

cdef Key step(Tokens tokens, Py_ssize_t token, Key key) noexcept
@cython.locals(spelt=str, token=Py_ssize_t)
cdef str spelling(Tokens tokens, Py_ssize_t first, Py_ssize_t last)

@cython.final
cdef class PhraseIndex:
    cdef dict entries
    cdef set beginnings
    cdef unsigned char[::1] filter

    @cython.locals(key=Key, token=Py_ssize_t, found=Py_ssize_t)
    cdef Py_ssize_t longest(self, Tokens tokens, Py_ssize_t first, Py_ssize_t end) except -2
    cdef str replacement(self, Tokens tokens, Py_ssize_t first, Py_ssize_t last)
