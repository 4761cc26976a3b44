cimport cython
from spellcorr.chinese.cloze cimport Cloze
from spellcorr.chinese.fits cimport Fits
from spellcorr.chinese.ngrams cimport Ngrams
from spellcorr.chinese.scorer cimport SentenceScorer
from spellcorr.chinese.candidates cimport Rewrite
from spellcorr.chinese.script cimport Script, is_han, ratio_in
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.ranking.kernel cimport Perceptron
from spellcorr.storage.hashed cimport Key, mix, value_of
from spellcorr.storage.table cimport Table

cpdef Key error_key(Key typed, Key meant, int side, int neighbour) noexcept

@cython.final
cdef class Evidence:
    cdef Table sightings
    cdef SentenceScorer scorer
    cdef Sentence sentence
    cdef Script script
    cdef double[::1] values
    cdef Py_ssize_t count, looked, sources
    cdef double style, mean_cost, mean_everyday
    cdef list candidates

    @cython.locals(place=Py_ssize_t)
    cpdef survey(self, list candidates)
    @cython.locals(number=Py_ssize_t)
    cpdef double probability(self, Perceptron classifier) except -1
    cdef void add(self, double value) noexcept
    cpdef describe(self, Rewrite candidate)
    cdef int point(self, Py_ssize_t place) noexcept
    cdef add_error(self, Rewrite candidate)
    cdef add_sightings(self, Key key)
    @cython.locals(other=Rewrite, here=double, beside=double, merit=double)
    cdef add_competition(self, Rewrite candidate, list others, bint by_network)
    @cython.locals(offset=Py_ssize_t, place=Py_ssize_t, start=Py_ssize_t, quoted=bint)
    cdef add_place(self, Rewrite candidate)
    cdef add_wording(self, Rewrite candidate)
    @cython.locals(other=Py_ssize_t, length=Py_ssize_t)
    cdef bint recurs(self, Py_ssize_t start, Py_ssize_t end) noexcept
    @cython.locals(offset=Py_ssize_t, place=Py_ssize_t, row=Py_ssize_t, within=bint)
    cdef add_ngrams(self, Ngrams ngrams, Rewrite candidate)
    @cython.locals(start=Py_ssize_t)
    cpdef describe_close_call(self, Fits fits, Rewrite candidate, list close)
    @cython.locals(place=Py_ssize_t, merit=double)
    cdef double network_merit(self, Rewrite candidate) except? -999
    @cython.locals(place=Py_ssize_t, typed=double, meant=double)
    cdef add_cloze(self, Cloze cloze, Rewrite candidate)
