cimport cython
from spellcorr.candidates.channel cimport Channel
from spellcorr.providers.store cimport Entry, Store, cost_of, entry_at
from spellcorr.providers.table cimport Table

cdef int MISSING, BY_EAR, EDITED, MISMARKED, AT_START, AT_END, FINAL, LONGEST
cdef int SUBSTITUTION, OMISSION, EXTRA, SWAP, ANY_LETTER, STEPS_A_LETTER
cdef double UNBOUNDED

@cython.final
cdef class Match:
    cdef readonly str text
    cdef readonly Entry entry
    cdef readonly double channel
    cdef readonly int faults

@cython.final
cdef class Search:
    cdef list stores, found
    cdef Channel channel
    cdef Table shard
    cdef str letters
    cdef bytearray spelt
    cdef unsigned char[::1] typed, path
    cdef long long[::1] step_counts, step_data
    cdef double[::1] step_costs
    cdef Py_ssize_t length
    cdef double bound, beam
    cdef bint use_rules, strict, listed_steps

    cpdef list variants(self, str word, double beam)
    cpdef list find(self, str word, double bound, double beam, int edits)
    @cython.locals(store=Store, home=int)
    cdef list run(self, str word, double bound, double beam, int edits, bint rules, bint strict)
    cdef walk_others(self, Store store, int home, int edits)
    @cython.locals(first=Py_ssize_t, last=Py_ssize_t, edge=Py_ssize_t, letter=int, wanted=int, before=int)
    cdef int walk(self, Py_ssize_t node, Py_ssize_t at, Py_ssize_t depth, double cost, int edits, int faults, long long due) except -1
    @cython.locals(step=Py_ssize_t, kind=int, left=int)
    cdef int take_steps(self, Py_ssize_t node, Py_ssize_t at, Py_ssize_t depth, double cost, double floor, int edits, int faults) except -1
    @cython.locals(this=int, following=int, before=int, rule=Py_ssize_t, size=Py_ssize_t, letters=cython.uint)
    cdef void list_steps(self, Py_ssize_t at) noexcept
    cdef void add_step(self, Py_ssize_t at, Py_ssize_t size, long long meant, double cost, int edits, int faults) noexcept
    @cython.locals(match=Match, text=str)
    cdef record(self, Entry entry, Py_ssize_t depth, double cost, int faults)
