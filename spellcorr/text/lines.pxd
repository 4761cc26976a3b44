cimport cython
from spellcorr.text.case cimport is_plain, match_look
from spellcorr.text.tokens cimport Scanner, Token

cdef Py_ssize_t HISTORY

cdef Py_ssize_t word_before(str prose, Py_ssize_t place) except -1

@cython.final
cdef class Lines:
    cdef readonly str prose
    cdef readonly Py_ssize_t start, first
    cdef readonly list tokens
    cdef readonly dict replaced
    cdef dict phrases
    cdef Scanner scanner
    cdef bint broken
    cdef readonly bint in_cell

    @cython.locals(token=Token, old=Py_ssize_t)
    cpdef bint advance(self) except -1
    cpdef correction(self, Py_ssize_t start, Py_ssize_t end, str meant, double confidence, str kind, bint confident, list others)
    @cython.locals(token=Token, half=Token, hyphen=Token)
    cdef mind_wrapping(self)
    @cython.locals(token=Token)
    cdef apply_dictionary(self)
    @cython.locals(token=Token, spelt=str)
    cdef list covered(self, Py_ssize_t place, str phrase)
