cimport cython
from spellcorr.candidates.pricing cimport Pricing, add_cost, needs_capital
from spellcorr.candidates.search cimport Match, Search
from spellcorr.candidates.spacing cimport Spacing
from spellcorr.candidates.unknown cimport Strangers
from spellcorr.candidates.word cimport Candidate, Word, new_word
from spellcorr.candidates.habit cimport Writer
from spellcorr.storage.hashed cimport Key, hash_of, mix
from spellcorr.storage.store cimport Entry, Store, class_of, cost_of, flags_of

cdef int LOWER, TITLE, UPPER, MIXED, UNKNOWN_WORD, MISSING, MISSPELT, UNLISTED, SETTLED, CACHED_WORDS, MOST_RIVALS, MOST_PARTS
cdef double COMMON, RARE, SPLIT_BEAM, NEVER, WIDE

@cython.locals(capitals=int, small=int)
cpdef int shape_of(str form) except -1
cpdef bint is_real_word_slip(Match match) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Search search
    cdef Pricing pricing
    cdef readonly Spacing spacing
    cdef Strangers strangers
    cdef readonly Writer writer
    cdef dict own, spelt, confusions, sign_classes, sign_costs
    cdef readonly dict cache
    cdef double real_word, real_word_reach, rarity, far_from_word, far_from_name, reach, beam, variant_beam
    cdef int most_errors

    @cython.locals(word=Word)
    cpdef Word word(self, str form)
    @cython.locals(word=Word, match=Match, text=str, entry=Entry, rival=Candidate, settled=bint)
    cpdef Word read(self, str form, int most, bint wide)
    @cython.locals(match=Match)
    cdef describe(self, Word word, list variants)
    @cython.locals(at=Py_ssize_t)
    cdef Key folded_hash(self, Py_ssize_t start, Key key) noexcept
    cdef Candidate variant(self, Word word, Match match)
    @cython.locals(match=Match, candidate=Candidate)
    cdef add_misspelt(self, Word word, bint wide, int most)
    @cython.locals(rival=Candidate)
    cdef double bound(self, Word word, double reach, double beam) except? -1
    cdef Candidate misspelt(self, Word word, Match match)
    @cython.locals(rival=Candidate, place=Py_ssize_t)
    cdef offer(self, Word word, Candidate candidate, double reach, int most)
    @cython.locals(rival=Candidate)
    cdef weigh_evidence(self, Word word, double foreign)
