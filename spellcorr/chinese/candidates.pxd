cimport cython
from spellcorr.chinese.script cimport Script
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.storage.hashed cimport Key, mix, slot_of
from spellcorr.storage.table cimport Table

cdef int MOST
cdef double WORD_SLIP, SEEN_WORD_SLIP

cpdef Key sounds_key(int first, int second) noexcept

@cython.final
cdef class Rival:
    cdef readonly Py_ssize_t start, end
    cdef readonly int first, second, likeness
    cdef readonly double slip, merit
    cdef public double probability

    cpdef void swap(self, Sentence sentence) noexcept

@cython.final
cdef class Rivals:
    cdef Script script
    cdef Sentence sentence
    cdef Table index, rows, cells
    cdef readonly dict taught
    cdef int[::1] firsts, seconds, likenesses
    cdef double[::1] slips
    cdef Py_ssize_t count, place
    cdef Rival current

    cpdef Py_ssize_t find(self, Py_ssize_t place) except -1
    @cython.locals(at=Py_ssize_t)
    cdef int add_row(self, Key key, double word_slip, int likeness) except -1
    cdef int add_taught(self, Key key) except -1
    @cython.locals(number=Py_ssize_t, known=int)
    cdef void merge(self, int first, int second, double slip, int likeness) noexcept
    cdef void add(self, int first, int second, double slip, int likeness) noexcept
    cpdef Rival load(self, Py_ssize_t number)
    cpdef Rival keep(self, double merit)
