cimport cython
from spellcorr.chinese.reading cimport Reading
from spellcorr.chinese.script cimport Script, is_han, ratio_in
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.chinese.words cimport Words

cdef double FOREIGN_SHARE
cdef int REACH, LONGEST_NAME
cdef str JOINERS

@cython.final
cdef class Guards:
    cdef Script script
    cdef Sentence sentence
    cdef Words words
    cdef str numerals
    cdef public double name_odds, borrowed_odds

    @cython.locals(foreign=Py_ssize_t, letters=Py_ssize_t)
    cpdef bint is_foreign(self, str line) except -1
    @cython.locals(place=Py_ssize_t)
    cpdef apply(self, str prose)
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, native=double, borrowed=double, odds=double, surname=bint)
    cpdef fix_names(self)
    cdef bint is_numeral(self, int point) noexcept
    cpdef bint is_in_path(self, str prose, Py_ssize_t start, Py_ssize_t end) except -1
