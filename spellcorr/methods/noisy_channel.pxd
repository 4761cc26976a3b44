cimport cython
from spellcorr.candidates.lexicon cimport Lexicon
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.confidence cimport Judge
from spellcorr.ranking.decoder cimport Decoder, Option
from spellcorr.ranking.lattice cimport Lattice, option_for
from spellcorr.text.lines cimport Lines
from spellcorr.text.tokens cimport Scanner, Token

cdef int LOWER, REREAD, SHORTEST_SENTENCE
cdef double CAREFUL

@cython.final
cdef class NoisyChannel:
    cdef dict phrases
    cdef set letters
    cdef readonly Lexicon lexicon
    cdef Lattice lattice
    cdef Decoder decoder
    cdef readonly Judge judge
    cdef double min_confidence, word_caution, listed_caution, name_caution, odd_spelling

    @cython.locals(lines=Lines, token=Token, done=Py_ssize_t)
    cpdef list check(self, str prose, Py_ssize_t start, bint suggestions)
    @cython.locals(token=Token, stop=Token, tokens=list)
    cpdef list decode(self, Lines lines)
    @cython.locals(token=Token, before=Token, word=Word)
    cdef bint opens_sentence(self, list tokens, Py_ssize_t first) except -1
    @cython.locals(token=Token, last=Token, caution=double, alone=bint, best=Option, option=Option)
    cdef verdict(self, Lines lines, list tokens, Py_ssize_t place, bint suggestions)
    @cython.locals(word=Word, rival=Candidate)
    cdef double caution(self, Lines lines, Token token, Option best, bint alone) except -1
    @cython.locals(word=Word)
    cdef doubt(self, Lines lines, Token token)
