cimport cython
from spellcorr.candidates.lexicon cimport Lexicon
from spellcorr.candidates.morphology cimport key_of
from spellcorr.candidates.word cimport Word
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.storage.store cimport Store
from spellcorr.text.survey cimport Survey

cdef int SHORTEST_STEM
cdef double EVIDENT

@cython.final
cdef class Background:
    cdef readonly Survey survey
    cdef Store store
    cdef list endings
    cdef Word counted
    cdef Py_ssize_t sampled, counted_at, forms
    cdef readonly double typos, unmarked, terms

    cpdef double rate(self, double count) noexcept
    @cython.locals(own=str, ending=str, text=str, key=Key, stem=Key, most=int, count=int)
    cpdef int other_forms(self, Word word) except -1

@cython.final
cdef class Surveyor:
    cdef Lexicon lexicon
    cdef Store store
    cdef list endings
    cdef Background last

    @cython.locals(known=Background, new=Background, form=str, weight=double)
    cpdef Background background(self, Survey survey)

cdef double wrongness(Word word, double lead) noexcept
