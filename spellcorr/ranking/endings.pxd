cimport cython
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.lattice cimport Choice, Lattice
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.storage.store cimport Store
from spellcorr.storage.table cimport Table

cdef int NEAR, FAR, GIST, SUFFIX, CLASS, SECOND_CLASS, BAG_GIST, BAG_CLASS, OWN_CLASS, OWN_WORD
cdef Key STOP_KEY

@cython.final
cdef class EndingRows:
    cdef Store store
    cdef const unsigned char[::1] plain
    cdef double common_word
    cdef Key row_count
    cdef int[::1] rows
    cdef Py_ssize_t count

    @cython.locals(word=Word)
    cdef of_context(self, list words, Py_ssize_t place)
    @cython.locals(word=Word, distance=int, offset=int)
    cdef add_side(self, list words, Py_ssize_t place, int step)
    cdef Key gist(self, Word word) except? 0
    @cython.locals(at=Py_ssize_t)
    cdef Key folded(self, Word word, Py_ssize_t start, Key key) except? 0
    cpdef void of_variant(self, Candidate variant) noexcept
    cpdef list listed(self)
    cdef void add(self, int kind, int offset, Key value) noexcept

@cython.final
cdef class Endings:
    cdef readonly str name
    cdef Table table
    cdef const signed char[::1] weights
    cdef EndingRows features
    cdef double scale, reach, weight
    cdef int[::1] hidden
    cdef Py_ssize_t width

    @cython.locals(choice=Choice)
    cpdef list rescore(self, Lattice lattice)
    @cython.locals(count=int, option=Py_ssize_t)
    cdef bint is_close(self, Lattice lattice, Choice choice) except -1
    @cython.locals(score=double, option=Py_ssize_t)
    cdef shift(self, Lattice lattice, Choice choice, list costs)
    @cython.locals(unit=Py_ssize_t)
    cdef look(self, list words, Py_ssize_t place)
    @cython.locals(unit=Py_ssize_t, total=int)
    cdef double score(self, Candidate variant) except? -99
    cdef Py_ssize_t checked(self, Py_ssize_t row) except -1
