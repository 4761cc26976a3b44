cimport cython
from spellcorr.candidates.search cimport Match, Search
from spellcorr.storage.store cimport flags_of

cdef int BY_EAR, EDITED, GRADES, LOWEST_GRADE, MISSING, SETTLED, UNLISTED

@cython.final
cdef class RealWordErrors:
    cdef double reach, close_reach, beam, step

    @cython.locals(match=Match, reach=double, beam=double)
    cpdef list errors_for(self, Search search, str word, double prior, bint closely)
    cpdef int flags_for(self, double lead) except -1
    cpdef double lead_by(self, int flags) noexcept
