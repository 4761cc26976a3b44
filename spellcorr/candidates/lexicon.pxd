cimport cython
from spellcorr.candidates.cache cimport WordCache
from spellcorr.candidates.channel cimport Channel
from spellcorr.candidates.habit cimport DiacriticHabit
from spellcorr.candidates.pricing cimport Pricing, mistyped, needs_capital
from spellcorr.candidates.search cimport Match, Search
from spellcorr.candidates.shortlist cimport Shortlist, shortlist_for
from spellcorr.candidates.spacing cimport Spacing
from spellcorr.candidates.unknown cimport UnknownWords
from spellcorr.candidates.word cimport Candidate, Unknown, Word, lead_over, new_candidate, new_word
from spellcorr.storage.hashed cimport Key, hash_of
from spellcorr.storage.store cimport Entry, Store, class_of, cost_of, flags_of
from spellcorr.text.case cimport shape_of
from spellcorr.text.tokens cimport Tokens

cdef int LOWER, TITLE, MIXED, SHAPE, UNKNOWN_NAME, UNKNOWN_WORD, MISSING, BY_EAR, EDITED, UNLISTED, SETTLED
cdef double NEVER

@cython.locals(match=Match, entry=Entry)
cdef Entry own_entry(list variants, int shape) except -1
cpdef bint is_real_word_error(Match match) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Search search
    cdef readonly Spacing spacing
    cdef readonly DiacriticHabit habit
    cdef readonly Channel channel
    cdef Store store
    cdef Pricing pricing
    cdef UnknownWords unknown_words
    cdef WordCache cache
    cdef dict own, confusions, sign_classes, sign_costs
    cdef double real_word, real_word_reach, rarity, common_word, rare_word, far_from_word, far_from_name
    cdef double reach, beam, variant_beam, second_variant, split_beam, asked_beam
    cdef int most_errors, most_candidates

    cpdef Word word_at(self, Tokens tokens, Py_ssize_t token)
    @cython.locals(text=str, typed=Candidate, best=Candidate, unknown=Unknown)
    cpdef Word read(self, str form, int most, bint wide)
    cdef bint may_be_wrong(self, Word word) except -1
    @cython.locals(match=Match, candidate=Candidate, beam=double, reach=double, confused=bint)
    cdef list candidates_for(self, Word word, list variants, Entry entry, int most, bint wide)
    @cython.locals(match=Match)
    cdef offer_near_words(self, Shortlist found, Word word, double reach, double beam, bint wide)
    cdef Candidate variant(self, Word word, Match match)
    cdef Candidate misspelt(self, Word word, Match match)
    @cython.locals(match=Match, best=Candidate)
    cdef note_classes(self, Word word, list variants)
    @cython.locals(other=Candidate)
    cdef note_evidence(self, Word word, double foreign)
