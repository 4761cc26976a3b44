cimport cython
from spellcorr.candidates.search cimport Match, Search
from spellcorr.storage.store cimport cost_of, flags_of

cdef int BY_EAR, EDITED, MISSING, UNLISTED

@cython.final
cdef class RealWordErrors:
    cdef double reach, reach_by_ear, beam

    @cython.locals(match=Match, misspelt=bint)
    cpdef list errors_for(self, Search search, str word, double prior)
    cpdef double reach_of(self, Match match) noexcept
