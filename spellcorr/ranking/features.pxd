cimport cython
from spellcorr.candidates.word cimport Candidate, Unknown, Word
from spellcorr.ranking.background cimport Background
from spellcorr.ranking.lattice cimport Choice, Lattice, Option, Places

cdef int LONG_INPUT, NEARBY, LOWER, BY_EAR, EDITED, WELL_KNOWN, UNLISTED, HYPHENATED, MISMARKED, MISSING, OPENING, WORD
cdef double BARE_WRITER, SURE, EXPLAINED
cdef Py_UCS4 DOT, NUMBER
cdef Unknown NO_EXPLANATION

@cython.final
cdef class Features:
    cdef double[96] values
    cdef Py_ssize_t count
    cdef readonly int group
    cdef list names

    cdef inline void add(self, str name, double value)

@cython.locals(features=Features, word=Word)
cpdef Features describe(Lattice lattice, Choice choice, Py_ssize_t best, list names=*)
cdef int group_of(Word word, int traits, Option best) except -1
@cython.locals(option=Py_ssize_t)
cdef add_margins(Features features, Lattice lattice, Choice choice, Py_ssize_t best)
@cython.locals(named=bint, misspelt=bint)
cdef add_change(Features features, Word word, Option best)
cdef add_word(Features features, Word word)
cdef add_neighbours(Features features, Places places, Py_ssize_t place)
@cython.locals(unknown=Unknown)
cdef add_explanations(Features features, Word word)
@cython.locals(count=int, fixes=int, forms=int, in_code=bint, unmarked=bint)
cdef add_background(Features features, Background background, Word word, Option best)
@cython.locals(inside=bint)
cdef int sign_at(Places places, Py_ssize_t place) except -1
@cython.locals(word=Word)
cdef double foreignness_at(Places places, Py_ssize_t place) except? -99
cdef bint is_capitalised(Places places, Py_ssize_t place) except -1
@cython.locals(word=Word, count=int, near=Py_ssize_t)
cdef int unknown_nearby(Places places, Py_ssize_t place) except -1
@cython.locals(shared=Py_ssize_t)
cdef Py_ssize_t shared_letters(str typed, str meant) except -1
