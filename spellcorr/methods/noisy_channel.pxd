cimport cython
from spellcorr.ranking.decider cimport Decider
from spellcorr.ranking.lattice cimport Lattice
from spellcorr.ranking.proposer cimport Proposer
from spellcorr.text.lines cimport Line, lines_of
from spellcorr.text.phrases cimport PhraseIndex
from spellcorr.text.survey cimport Survey

@cython.final
cdef class NoisyChannel:
    cdef PhraseIndex phrases
    cdef readonly object lexicon
    cdef public Proposer proposer
    cdef readonly list rescorers
    cdef readonly Decider decider

    @cython.locals(line=Line, corrections=list)
    cpdef list check(self, str prose, Py_ssize_t start, bint suggestions, Survey survey)
    cpdef Lattice lattice(self, Line line, Survey survey)
    cpdef Lattice rescore(self, Lattice lattice)
