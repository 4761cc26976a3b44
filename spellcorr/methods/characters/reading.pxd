cimport cython
from spellcorr.methods.characters.cloze cimport Cloze
from spellcorr.methods.characters.ngrams cimport Ngrams
from spellcorr.methods.characters.rivals cimport Rival, Rivals
from spellcorr.methods.characters.script cimport Script
from spellcorr.methods.characters.sentence cimport Sentence
from spellcorr.methods.characters.words cimport Words

@cython.final
cdef class Reading:
    cdef readonly Sentence sentence
    cdef readonly Script script
    cdef readonly Rivals rivals
    cdef readonly Words words
    cdef readonly Ngrams general, everyday
    cdef readonly Cloze cloze
    cdef public double word_share, ngram_beam, beam

    cpdef score(self)
    @cython.locals(gain=double)
    cpdef double gain(self, Rival rival, double least) except? -999
    @cython.locals(rival=Rival, number=Py_ssize_t, place=Py_ssize_t)
    cpdef list shortlist(self, Py_ssize_t start, Py_ssize_t end)
