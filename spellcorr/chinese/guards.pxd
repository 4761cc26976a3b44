cimport cython
from spellcorr.chinese.scorer cimport SentenceScorer
from spellcorr.chinese.script cimport Script, is_han, ratio_in
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.chinese.words cimport Words

cdef int LONGEST_NAME
cdef str JOINERS

@cython.final
cdef class Guards:
    cdef Script script
    cdef Sentence sentence
    cdef Words words
    cdef str numerals
    cdef double foreign_share, name_odds, surname_odds, borrowed_odds, borrowed_inside, borrowed_last
    cdef int foreign_reach

    @cython.locals(foreign=Py_ssize_t, letters=Py_ssize_t)
    cpdef bint is_foreign(self, str line) except -1
    @cython.locals(place=Py_ssize_t)
    cpdef apply(self, str prose)
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, native=double, borrowed=double, odds=double, surname=bint)
    cpdef fix_names(self)
    cdef bint is_numeral(self, int point) noexcept
    cpdef bint is_in_path(self, str prose, Py_ssize_t start, Py_ssize_t end) except -1
