cimport cython
from spellcorr.candidates.lexicon cimport Lexicon
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.context cimport Context
from spellcorr.ranking.decoder cimport Option
from spellcorr.ranking.endings cimport Endings
from spellcorr.text.tokens cimport Token

cdef int UPPER, MISSING, LONGEST_ACRONYM
cdef double NEVER, CAREFUL, ENDINGS_REACH

@cython.locals(option=Option)
cpdef Option option_for(Candidate candidate, int span, bint opening, double missing)

@cython.final
cdef class Lattice:
    cdef Lexicon lexicon
    cdef Endings endings
    cdef Context context
    cdef double beam, safe_lead, endings_weight, foreign_phrase

    @cython.locals(token=Token, word=Word, joined=bint)
    cdef lay(self, list tokens, Py_ssize_t start, Py_ssize_t line)
    @cython.locals(token=Token, word=Word)
    cdef mark_foreign(self, list tokens, Py_ssize_t start)
    @cython.locals(token=Token, following=Token, word=Word, second=Word, rival=Candidate, joins=list, opening=bint, apart=bint)
    cdef bint lay_token(self, list tokens, Py_ssize_t place, bint may_join, bint joined) except -1
    @cython.locals(token=Token, rival=Candidate, unseen=bint, other=int)
    cdef bint is_safe(self, list tokens, Py_ssize_t place, Word word, double missing) except -1
    @cython.locals(option=Option, count=int)
    cdef weigh_endings(self, Endings endings, list tokens, Py_ssize_t place, list options)
    @cython.locals(option=Option, live=int)
    cdef Candidate prune(self, list options)

@cython.locals(token=Token, word=Word)
cdef int class_at(list tokens, Py_ssize_t place) except -1
@cython.locals(token=Token, word=Word)
cdef int other_class(list tokens, Py_ssize_t place) except -1
@cython.locals(option=Option, best=Option)
cdef Option cheapest(list options)
@cython.locals(token=Token, word=Word, capitals=int, others=int)
cdef bint is_shouted(list tokens, Py_ssize_t place) except -1
