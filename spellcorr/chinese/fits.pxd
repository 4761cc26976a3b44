cimport cython
from spellcorr.chinese.candidates cimport Rewrite
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.ranking.network cimport ContextNetwork
from spellcorr.storage.hashed cimport mix

@cython.final
cdef class Fits:
    cdef ContextNetwork network
    cdef Sentence sentence
    cdef Py_ssize_t reach, offset
    cdef readonly double[::1] typed

    @cython.locals(first=Py_ssize_t, number=Py_ssize_t)
    cpdef measure(self, list candidates)
    cdef bint shares_window(self, Rewrite first, Rewrite last, Rewrite candidate) noexcept
    @cython.locals(first=Rewrite, last=Rewrite, candidate=Rewrite, place=Py_ssize_t, size=Py_ssize_t, looked=bint)
    cdef measure_window(self, list candidates)
    @cython.locals(place=Py_ssize_t, gain=double)
    cdef double gain_back(self, Rewrite candidate) except? -999
    @cython.locals(token=Py_ssize_t, count=Py_ssize_t)
    cdef read(self, Py_ssize_t start, Py_ssize_t end)
    cdef double fit(self, int point) except? -999
