cimport cython
from spellcorr.candidates.word cimport Word
from spellcorr.storage.hashed cimport Key

cdef Py_ssize_t MOST_WORDS

@cython.final
cdef class WordCache:
    cdef list slots
    cdef Py_ssize_t count

    cdef Word get(self, Key key, int shape)
    @cython.locals(word=Word, mask=Py_ssize_t, slot=Py_ssize_t)
    cdef inline Py_ssize_t slot_for(self, Key key, int shape) except -1
    cdef add(self, Word word)
    @cython.locals(word=Word, old=list)
    cdef refill(self, Py_ssize_t size, Py_ssize_t most)
