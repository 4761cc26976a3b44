cimport cython
from spellcorr.candidates.word cimport Candidate, new_candidate
from spellcorr.ranking.context cimport Context
from spellcorr.ranking.lattice cimport Choice, Lattice, Option

cdef double NEVER
cdef Candidate NOTHING

@cython.final
cdef class State:
    cdef Candidate last
    cdef int last_id, class_before
    cdef double forward, backward

@cython.final
cdef class Arc:
    cdef State source, target
    cdef Py_ssize_t option
    cdef double cost

@cython.locals(state=State)
cdef State state_in(list layer, Candidate last, int last_id, int class_before)

@cython.final
cdef class Decoder:
    cdef readonly str name
    cdef Context context
    cdef double beam

    @cython.locals(state=State, word=Candidate, last=Candidate, place=Py_ssize_t, read=Py_ssize_t, earlier=Py_ssize_t,
                   choice=Choice, class_before=int)
    cpdef list rescore(self, Lattice lattice)
    @cython.locals(choice=Choice, live=int, option=Py_ssize_t)
    cdef list readings(self, Lattice lattice)
    cdef double limit(self, Lattice lattice, Choice choice) except? -1
    @cython.locals(state=State, choice=Choice, word=Candidate, arc=Arc, total=double, number=Py_ssize_t)
    cdef Py_ssize_t decode_stretch(self, Lattice lattice, list readings, Py_ssize_t place, list ends,
                                   list totals) except -1
    @cython.locals(source=State, word=Candidate, last=Candidate, arc=Arc, class_before=int)
    cdef extend(self, list arcs, list layer, list targets, Candidate candidate, Py_ssize_t option, double own)
    cdef int id_of(self, Candidate word) except -2
    @cython.locals(total=double, option=Py_ssize_t)
    cdef estimate_pruned(self, Lattice lattice, Choice choice, list totals)

@cython.locals(kept=double, total=double, option=Py_ssize_t)
cdef rebase(Lattice lattice, Choice choice, list totals)
