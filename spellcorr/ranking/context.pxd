cimport cython
from spellcorr.candidates.word cimport Candidate
from spellcorr.storage.ngram_tables cimport ClassTrigrams, WordBigrams

cdef int UNSOUGHT

@cython.final
cdef class Context:
    cdef WordBigrams bigrams
    cdef ClassTrigrams classes
    cdef object taught
    cdef double bigram_weight, continuation_weight, pair_weight, triple_weight

    cdef double gain(self, int class_before, Candidate last, Candidate word) except? -99
    cdef int id_of(self, Candidate word) except -3
    cdef double glance(self, int before, Candidate word, int after) except? -99
