cimport cython
from spellcorr.candidates.word cimport Candidate
from spellcorr.providers.ngram_tables cimport ClassTrigrams, WordBigrams

@cython.final
cdef class Context:
    cdef WordBigrams bigrams
    cdef ClassTrigrams classes
    cdef object taught
    cdef double bigram_weight, continuation_weight, pair_weight, triple_weight

    cdef double gain(self, int class_before, Candidate last, Candidate word) except? -99
