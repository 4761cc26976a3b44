cimport cython
from spellcorr.candidates.morphology cimport Morphology
from spellcorr.candidates.word cimport Unknown, Word
from spellcorr.storage.hashed cimport Key, mix, value_of
from spellcorr.storage.store cimport Store, cost_of
from spellcorr.storage.table cimport Table

cdef int LOWER, UPPER, UNSEEN_LETTER
cdef double NOT_FOREIGN

@cython.locals(run=int, at=Py_ssize_t)
cdef bint is_stretched(str text) except -1

@cython.final
cdef class UnknownWords:
    cdef Store store
    cdef Table words, names, foreign
    cdef Morphology morphology
    cdef str vowels
    cdef dict prefixes
    cdef double unknown_word, unknown_name, opening_name, unknown_acronym, loanword, prefixed
    cdef double any_word, any_letter, word_proof, name_proof, stretched, initials
    cdef int order
    cdef Key backoff

    @cython.locals(unknown=Unknown, borrowed=double, derived=double, prefixed=double, compound=double, made=double)
    cpdef Unknown weigh(self, str text, int shape, double foreign, bint analyse, bint roughly)
    cdef bint is_unvoiced(self, str text) except -1
    cdef double stretched_cost(self, str text) except -1
    cdef double foreignness(self, Word word, double best, double foreign) except? -99
    @cython.locals(prefix=str)
    cdef double prefixed_cost(self, str text) except -1
    @cython.locals(history=Key, padded=str, total=int, start=Py_ssize_t, end=Py_ssize_t, at=Py_ssize_t)
    cpdef double spelling_cost(self, str word, bint name) except -1
    cpdef double foreign_cost(self, Key key) except -1
