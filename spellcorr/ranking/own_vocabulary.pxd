cimport cython
from spellcorr.candidates.word cimport Word
from spellcorr.ranking.lattice cimport Choice, Lattice, Option
from spellcorr.text.survey cimport Survey

cdef int LEAST_WORDS

@cython.final
cdef class OwnVocabulary:
    cdef readonly str name
    cdef double share, careful_writer

    @cython.locals(choice=Choice, word=Word, bare=bint, number=Py_ssize_t)
    cpdef list rescore(self, Lattice lattice)
    cdef double gain(self, Survey survey, int count, double prior) noexcept
