cimport cython
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.lattice cimport Choice, Lattice
from spellcorr.ranking.network cimport ContextNetwork
from spellcorr.ranking.word_features cimport pair_feature, word_feature
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.storage.table cimport Table

cdef int REMEMBERED, WORD_FEATURES
cdef double UNSCORED

@cython.final
cdef class CloseCalls:
    cdef readonly str name
    cdef ContextNetwork network
    cdef Table class_keys
    cdef Key[::1] names
    cdef short[::1] sums
    cdef double join_weight, weight, ngram_share, close, reach, unsure
    cdef Py_ssize_t before, after

    @cython.locals(choice=Choice, window=list)
    cpdef list rescore(self, Lattice lattice)
    @cython.locals(count=int, option=Py_ssize_t, word=Word)
    cdef bint is_close(self, Lattice lattice, Choice choice) except -1
    @cython.locals(fits=bint)
    cdef bint shares_window(self, Choice first, Choice last, Choice choice) noexcept
    @cython.locals(first=Choice, last=Choice, choice=Choice, start=Py_ssize_t, end=Py_ssize_t, place=Py_ssize_t,
                   number=Py_ssize_t)
    cdef rescore_window(self, Lattice lattice, list choices, list costs)
    @cython.locals(option=Py_ssize_t, best=Py_ssize_t, second=Py_ssize_t)
    cdef add_readings(self, Lattice lattice, Choice choice, Py_ssize_t token)
    @cython.locals(option=Py_ssize_t, following=Word, new=double)
    cdef rescore_choice(self, Lattice lattice, Choice choice, Py_ssize_t token, list costs)
    cdef double score(self, Candidate candidate) except? -999
    @cython.locals(number=int)
    cdef double score_pair(self, Candidate first, Candidate second) except? -999
    @cython.locals(number=int, text=str, slot=Py_ssize_t, unit=Py_ssize_t)
    cdef add_word(self, Candidate word, Py_ssize_t token, int times)

@cython.locals(word=Word)
cdef bint is_scorable(Lattice lattice, Choice choice, Py_ssize_t option) except -1
@cython.locals(choice=Choice, low=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t)
cdef Py_ssize_t first_choice_from(list choices, Py_ssize_t place) except -1
