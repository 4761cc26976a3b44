cimport cython
from spellcorr.text.case cimport is_plain, match_look
from spellcorr.text.phrases cimport PhraseIndex
from spellcorr.text.scanner cimport scan
from spellcorr.text.tokens cimport Tokens

cdef Py_ssize_t HISTORY
cdef int AFRESH, FIXED, LINE_START

@cython.final
cdef class Line:
    cdef readonly Tokens tokens
    cdef readonly Py_ssize_t history, first, end, offset
    cdef readonly list replaced

    cpdef correction(self, Py_ssize_t first, Py_ssize_t last, str meant, double confidence, str kind, bint confident,
                     list others)

@cython.locals(line=Line, history=Py_ssize_t, first=Py_ssize_t, end=Py_ssize_t)
cpdef list lines_of(str prose, Py_ssize_t start, PhraseIndex phrases)
@cython.locals(first=Py_ssize_t, last=Py_ssize_t, token=Py_ssize_t)
cdef list apply_dictionary(Line line, PhraseIndex phrases)
cdef Py_ssize_t word_before(str prose, Py_ssize_t place) except -1
