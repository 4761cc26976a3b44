cimport cython
from spellcorr.chinese.script cimport Script
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.storage.rows cimport Rows

cdef int MOST

cpdef Key sounds_key(int first, int second) noexcept

@cython.final
cdef class Rewrite:
    cdef readonly Py_ssize_t start, end
    cdef readonly int first, second, likeness
    cdef readonly double channel, merit
    cdef public double fit_gain, probability

    cpdef int point(self, Py_ssize_t place) noexcept
    cpdef void swap(self, Sentence sentence) noexcept

@cython.final
cdef class CandidateFinder:
    cdef Script script
    cdef double word_error, seen_word_error
    cdef Sentence sentence
    cdef Rows rows
    cdef readonly dict taught
    cdef int[::1] firsts, seconds, likenesses
    cdef double[::1] channels
    cdef Py_ssize_t count, place
    cdef Rewrite current

    cpdef Py_ssize_t find(self, Py_ssize_t place) except -1
    @cython.locals(at=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
    cdef int add_row(self, Key key, double word_cost, int likeness) except -1
    cdef int add_taught(self, Key key) except -1
    @cython.locals(number=Py_ssize_t, known=int)
    cdef void merge(self, int first, int second, double channel, int likeness) noexcept
    cdef void add(self, int first, int second, double channel, int likeness) noexcept
    cpdef Rewrite load(self, Py_ssize_t number)
    cpdef Rewrite keep(self, double merit)
