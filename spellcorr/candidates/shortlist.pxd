cimport cython
from spellcorr.candidates.word cimport Candidate

cdef int MISSING

@cython.final
cdef class Shortlist:
    cdef list candidates
    cdef double dearest
    cdef int most

    @cython.locals(other=Candidate, place=Py_ssize_t, kept=list)
    cdef offer(self, Candidate candidate, double reach)
    @cython.locals(other=Candidate)
    cdef double bound(self, double reach, double beam, double doubt) except? -1

@cython.locals(shortlist=Shortlist)
cpdef Shortlist shortlist_for(Candidate typed, int most, double unexplained, double term_reach)
