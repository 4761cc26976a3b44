cimport cython
from spellcorr.chinese.cloze cimport Cloze
from spellcorr.chinese.ngrams cimport Ngrams
from spellcorr.chinese.candidates cimport Rewrite, CandidateFinder
from spellcorr.chinese.script cimport Script
from spellcorr.chinese.sentence cimport Sentence
from spellcorr.chinese.words cimport Words

@cython.final
cdef class SentenceScorer:
    cdef readonly Sentence sentence
    cdef readonly Script script
    cdef readonly CandidateFinder finder
    cdef readonly Words words
    cdef readonly Ngrams general, everyday
    cdef readonly Cloze cloze
    cdef public double word_share, ngram_beam, beam

    cpdef score(self)
    @cython.locals(gain=double)
    cpdef double gain(self, Rewrite candidate, double least) except? -999
    @cython.locals(candidate=Rewrite, number=Py_ssize_t, place=Py_ssize_t)
    cpdef list shortlist(self, Py_ssize_t start, Py_ssize_t end)
