cimport cython
from spellcorr.candidates.word cimport Word
from spellcorr.storage.hashed cimport Key

@cython.final
cdef class WordCache:
    cdef list slots
    cdef Py_ssize_t most, count

    @cython.locals(word=Word)
    cdef Word get(self, Key key, int shape)
    @cython.locals(word=Word)
    cdef bint touch(self, Key key) except -1
    @cython.locals(word=Word, mask=Py_ssize_t, slot=Py_ssize_t)
    cdef inline Py_ssize_t slot_for(self, Key key, int shape) except -1
    cdef add(self, Word word)
    @cython.locals(word=Word, old=list)
    cdef refill(self, Py_ssize_t size, Py_ssize_t most)
