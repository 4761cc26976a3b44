cimport cython
from spellcorr.candidates.word cimport Candidate
from spellcorr.storage.ngram_tables cimport ClassTrigrams, WordBigrams

@cython.final
cdef class Context:
    cdef WordBigrams bigrams
    cdef ClassTrigrams classes
    cdef object taught
    cdef double bigram_weight, continuation_weight, pair_weight, triple_weight

    cpdef int id_of(self, Candidate word) except -2
    cpdef double gain(self, int class_before, Candidate last, int last_id, Candidate word, int word_id) except? -99
    cdef bint is_usual_pair(self, Candidate first, Candidate second) except -1
    cdef double class_score(self, int before, Candidate word, int after) except? -99
