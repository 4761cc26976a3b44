cimport cython
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.background cimport Background
from spellcorr.text.lines cimport Line

cdef int MISSING, FIXED, MIXED, OPENING

@cython.final
cdef class Option:
    cdef readonly Candidate candidate
    cdef readonly int span
    cdef readonly double missing

@cython.final
cdef class Choice:
    cdef readonly Py_ssize_t place, first, end
    cdef readonly bint joining

@cython.final
cdef class Places:
    cdef readonly Line line
    cdef readonly list words
    cdef readonly Py_ssize_t start, first, stop
    cdef readonly Background background
    cdef readonly bint asked

    cpdef Py_ssize_t token(self, Py_ssize_t place) noexcept
    cpdef int traits(self, Py_ssize_t place) noexcept

@cython.final
cdef class Lattice:
    cdef readonly Places places
    cdef readonly set foreign
    cdef readonly list choices, options, costs
    cdef Lattice source
    cdef str rescorer

    cpdef Lattice rescored(self, str rescorer, list costs)
    cpdef double before(self, str rescorer, Py_ssize_t option) except? -1
    cpdef double added(self, str rescorer, Py_ssize_t option) except? -1
    cdef double cost(self, Py_ssize_t option) except? -1
    cdef Option option(self, Py_ssize_t option)
    @cython.locals(best=Py_ssize_t, option=Py_ssize_t)
    cpdef Py_ssize_t cheapest(self, Py_ssize_t first, Py_ssize_t end) except -2
    cdef Py_ssize_t alone_until(self, Choice choice) except -1

@cython.locals(lattice=Lattice)
cpdef Lattice new_lattice(Places places, set foreign, list choices, list options, list costs)
@cython.locals(option=Option)
cpdef Option new_option(Candidate candidate, int span, double missing)
cpdef double cost_of_option(Option option, bint opening) noexcept
