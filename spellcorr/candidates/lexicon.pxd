cimport cython
from spellcorr.candidates.pricing cimport Pricing
from spellcorr.candidates.search cimport Match, Search
from spellcorr.candidates.spacing cimport Spacing
from spellcorr.candidates.strangers cimport Strangers
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.candidates.writer cimport Writer
from spellcorr.providers.hashed cimport hash_of
from spellcorr.providers.store cimport Store, class_of, cost_of, flags_of

cdef int LOWER, TITLE, UPPER, MIXED, UNKNOWN_WORD, UNKNOWN_NAME, MISSING, MISSPELT, UNLISTED, STRANGE
cdef int CACHED_WORDS, MOST_RIVALS, MOST_PARTS
cdef double COMMON

cpdef int shape_of(str form) except -1

@cython.final
cdef class Lexicon:
    cdef Store store
    cdef readonly Search search
    cdef Pricing pricing
    cdef readonly Spacing spacing
    cdef Strangers strangers
    cdef readonly Writer writer
    cdef dict own, spelt, folding, sign_classes, sign_costs
    cdef readonly dict cache
    cdef tuple prefixes
    cdef double unknown_word, unknown_name, opening_name, unknown_acronym, loanword, prefixed, real_word
    cdef double reach, beam, variant_beam

    @cython.locals(word=Word)
    cpdef Word word(self, str form)
    cpdef Word fresh(self, str form)
    @cython.locals(word=Word, match=Match, text=str, folded=str)
    cpdef Word read(self, str form, double reach, double beam, int most)
    cdef bint in_alphabet(self, str text) except -1
    @cython.locals(keep=Candidate, word=Word)
    cdef Word as_typed(self, str text, int shape, list rivals)
    cdef Candidate stranger(self, str text, int shape, double spelling, double foreign)
    @cython.locals(prefix=str)
    cdef double derived_cost(self, str text) except -1
    @cython.locals(match=Match)
    cdef describe(self, Word word, str folded, list variants)
    @cython.locals(match=Match, candidate=Candidate)
    cdef add_misspelt(self, Word word, list rivals, double reach, double beam)
    cdef Candidate rival(self, Word word, Match match)
    @cython.locals(rival=Candidate)
    cdef offer(self, list rivals, Candidate candidate)
    @cython.locals(rival=Candidate)
    cdef weigh_evidence(self, Word word)
