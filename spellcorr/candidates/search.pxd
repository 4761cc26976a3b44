cimport cython
from libc.stdint cimport int64_t
from spellcorr.candidates.channel cimport Channel
from spellcorr.candidates.edits cimport Edit, Edits
from spellcorr.candidates.lookahead cimport Lookahead
from spellcorr.storage.hashed cimport Key, hash_of
from spellcorr.storage.store cimport Entry, Store, capital_of, child_of, cost_of, entry_at, flags_of, sequels_at
from spellcorr.storage.table cimport Table

ctypedef unsigned int Bits

cdef int MISSING, BY_EAR, EDITED, MISMARKED, FINAL, LONGEST, NAME, UNLISTED, STRANGE, LOOKAHEADS
cdef int SUBSTITUTION, OMISSION, JUST_OMITTED, ANY_LETTER, EDITS_A_PLACE, LONGEST_RULE
cdef Bits ANY_PEEK
cdef double UNBOUNDED

@cython.final
cdef class Match:
    cdef readonly str text
    cdef readonly Key key
    cdef readonly Entry entry
    cdef readonly double channel
    cdef readonly int faults, sequels

@cython.final
cdef class Search:
    cdef public list stores
    cdef list found
    cdef Channel channel
    cdef Edits typed
    cdef Lookahead lookahead, ahead
    cdef Store store
    cdef Table shard
    cdef str word
    cdef bytearray spelt
    cdef unsigned int[::1] points, spelt_points, bits
    cdef int[::1] path
    cdef int length, sound, limit, debt, least, rare, dearest
    cdef double best, bound, beam
    cdef bint strict, partial

    cpdef list variants(self, str word, double beam=*)
    cpdef list heads(self, str word, double bound)
    cpdef list near(self, str word, int edits, double beam=*)
    @cython.locals(errors=int)
    cpdef list find(self, str word, double bound, double beam, int most, double further=*)
    cdef seek_rare_words(self)
    cdef bint start(self, str word, double bound, double beam, bint with_rules) except -1
    cdef inline void tighten(self, double bound) noexcept
    @cython.locals(store=Store)
    cdef int walk_stores(self, int errors, Lookahead lookahead) except -1
    @cython.locals(first=Py_ssize_t, last=Py_ssize_t, edge=Py_ssize_t, child=Py_ssize_t, letter=int, wanted=int,
                   least=int, after=int, extra=int, peeks=int, fault=int,
                   room=int, cheapest=int)
    cdef int walk(self, Py_ssize_t node, int at, int depth, int cost, int errors, int faults,
                  Bits due) except -1
    @cython.locals(edge=Py_ssize_t, child=Py_ssize_t, letter=int, typed=int, before=int, extra=int, discount=int,
                   substituting=int, omitting=int, room=int, spare=int, peek=Bits, omissible=Bits, substitutes=Bits)
    cdef int try_letters(self, Py_ssize_t first, Py_ssize_t last, int peeks, int at, int depth,
                         int cost, int least, int errors, int faults) except -1
    @cython.locals(number=Py_ssize_t, edit=Edit, left=int, extra=int, after=int, discount=int, letters=Bits,
                   both=int, room=int, final=bint)
    cdef int try_edits(self, Py_ssize_t node, Py_ssize_t first, Py_ssize_t last, int at, int depth,
                       int cost, int least, int errors, int faults) except -1
    cdef int enter_shard(self, int at, int cost, int errors, int faults, Bits due) except -1
    @cython.locals(middle=Py_ssize_t)
    cdef inline Py_ssize_t first_edge(self, Py_ssize_t first, Py_ssize_t last, Bits letter) noexcept
    cdef inline int debt_of(self, int errors, int faults) noexcept
    @cython.locals(sequel=Bits)
    cdef inline bint may_go_on(self, Py_ssize_t peek, int room, int at, int errors, int faults, Bits due) noexcept
    cdef inline int diacritic_fault(self, int typed, int letter) noexcept
    cdef inline bint may_err(self, int at, int errors, int faults) noexcept
    cdef inline Bits sequel(self, int at, int errors, int faults) noexcept
    cdef inline Bits last_letters(self, int at, int errors, int room) noexcept
    @cython.locals(after=int, ending=int)
    cdef inline bint may_be_last(self, Edit edit, int at, int depth, int room) noexcept
    @cython.locals(edge=Py_ssize_t, letters=Bits)
    cdef inline Bits letters_of(self, Py_ssize_t first, Py_ssize_t last) noexcept
    cdef inline int64_t header(self, Py_ssize_t node) except -1
    @cython.locals(match=Match, text=str, doubtful=bint)
    cdef record(self, Py_ssize_t node, int depth, double cost, int faults)
    @cython.locals(at=int)
    cdef str spelling(self, int depth)
