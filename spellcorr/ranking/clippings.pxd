cimport cython
from spellcorr.candidates.word cimport Word
from spellcorr.ranking.lattice cimport Choice, Lattice, Places

cdef Py_UCS4 DOT, STOP, THING
cdef double NEVER

@cython.final
cdef class Clippings:
    cdef readonly str name
    cdef str vowels
    cdef double clipped, clipped_at_a_stop

    @cython.locals(choice=Choice, word=Word, abbreviated=bint)
    cpdef list rescore(self, Lattice lattice)
    @cython.locals(after=str, following=int, goes_on=bint)
    cdef double cost(self, Places places, Py_ssize_t place, bint abbreviated) except -1
