cimport cython
from libc.stdint cimport int64_t
from spellcorr.candidates.channel cimport Channel
from spellcorr.storage.hashed cimport Key, hash_of
from spellcorr.storage.store cimport Entry, Store, capital_of, cost_of, entry_at, flags_of
from spellcorr.storage.table cimport Table

cdef int MISSING, BY_EAR, EDITED, MISMARKED, AT_START, AT_END, FINAL, LONGEST, NAME, UNLISTED, STRANGE, LOOKAHEADS
cdef int SUBSTITUTION, OMISSION, EXTRA, SWAP, JUST_OMITTED, ANY_LETTER, STEPS_A_LETTER
cdef int SIZE, MEANT, ENDING, TOLL, EDITS, FAULTS, STEP
cdef unsigned int ANY_PEEK
cdef Key RUN_LETTERS, RUN_FACTOR, WHOLE
cdef double UNBOUNDED

@cython.final
cdef class Match:
    cdef readonly str text
    cdef readonly Key key
    cdef readonly Entry entry
    cdef readonly double channel
    cdef readonly int faults

@cython.final
cdef class Search:
    cdef list stores, found
    cdef Channel channel
    cdef Table shard, runs
    cdef str word
    cdef bytearray spelt
    cdef unsigned int[::1] points, spelt_points, bits, before
    cdef int[::1] typed, path, step_counts
    cdef long long[::1] steps
    cdef int length, odd_run, sound, limit, owed
    cdef double best, bound, beam
    cdef bint use_rules, looks_ahead, filtering, strict, partial

    cpdef list variants(self, str word, double beam=*)
    cpdef list heads(self, str word, double bound)
    @cython.locals(edits=int)
    cpdef list find(self, str word, double bound, double beam, int most, double further=*)
    cpdef list near(self, str word, int edits, double beam=*)
    @cython.locals(store=Store, at=int)
    cdef bint start(self, str word, double bound, double beam) except -1
    @cython.locals(at=int, odd=int, run=Key)
    cdef int read_runs(self, Table runs) except -1
    cdef inline unsigned int lasts(self, int at, int edits) noexcept
    cdef inline void tighten(self, double bound) noexcept
    @cython.locals(store=Store, home=int)
    cdef int walk_stores(self, int edits) except -1
    cdef inline bint may_err(self, int at, int edits, int faults) noexcept
    cdef inline int64_t header(self, Py_ssize_t node) except -1
    @cython.locals(first=Py_ssize_t, last=Py_ssize_t, edge=Py_ssize_t, child=Py_ssize_t, letter=int, wanted=int,
                   floor=int, kept=int, after=int, lowest=int, highest=int, toll=int, peeks=int, free=bint,
                   spare=int, room=int64_t, sequel=int64_t, peek=int64_t)
    cdef int walk(self, Py_ssize_t node, int at, int depth, int cost, int edits, int faults, int64_t due) except -1
    @cython.locals(edge=Py_ssize_t, child=Py_ssize_t, letter=int, typed=int, before=int, toll=int, discount=int,
                   substituting=int, omitting=int, room=int, spare=int, peek=int64_t, if_omitted=int64_t,
                   if_substituted=int64_t, omissible=cython.uint, substitutes=cython.uint)
    cdef int try_letters(self, Py_ssize_t first, Py_ssize_t last, int peeks, int at, int depth, int cost, int least,
                         int edits, int faults) except -1
    @cython.locals(step=Py_ssize_t, kind=int, left=int, toll=int, after=int, spare=int, discount=int, _=int,
                   letters=cython.uint, meant=int64_t, ending=int, fits=cython.uint)
    cdef int take_steps(self, Py_ssize_t node, Py_ssize_t first, Py_ssize_t last, int at, int depth, int cost,
                        int floor, int edits, int faults) except -1
    @cython.locals(edge=Py_ssize_t, letters=cython.uint)
    cdef inline unsigned int letters_of(self, Py_ssize_t first, Py_ssize_t last) noexcept
    @cython.locals(this=int, following=int, before=int, rule=Py_ssize_t, size=int, letters=cython.uint, extra=int,
                   swap=int, left=int)
    cdef void list_steps(self, int at) noexcept
    @cython.locals(step=Py_ssize_t)
    cdef void add_step(self, int at, int size, int64_t meant, int toll, int edits, int faults) noexcept
    @cython.locals(match=Match, text=str, at=int, doubtful=bint)
    cdef record(self, Entry entry, int depth, double cost, int faults)
