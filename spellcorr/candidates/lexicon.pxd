cimport cython
from spellcorr.candidates.cache cimport WordCache
from spellcorr.candidates.channel cimport Channel
from spellcorr.candidates.habit cimport DiacriticHabit
from spellcorr.candidates.pricing cimport Pricing, mistyped, needs_capital
from spellcorr.candidates.real_words cimport RealWordErrors
from spellcorr.candidates.search cimport Match, Search
from spellcorr.candidates.shortlist cimport Shortlist, shortlist_for
from spellcorr.candidates.spacing cimport Spacing
from spellcorr.candidates.unknown cimport UnknownWords
from spellcorr.candidates.word cimport Candidate, Unknown, Word, lead_over, new_candidate, new_word
from spellcorr.storage.hashed cimport Key, hash_of, mix, value_of
from spellcorr.storage.store cimport Entry, Store, class_of, cost_of, flags_of
from spellcorr.storage.table cimport Table
from spellcorr.text.case cimport shape_of
from spellcorr.text.tokens cimport Tokens

cdef int LOWER, TITLE, MIXED, SHAPE, UNKNOWN_NAME, UNKNOWN_WORD, MISSING, BY_EAR, EDITED, UNLISTED, SETTLED
cdef int RESPELT, WELL_KNOWN, OPENING, WORD, IN_TEXT, CLOSELY, ASKED, MOST_MIXED
cdef double NEVER
cdef unsigned int EVERY_LETTER

@cython.locals(match=Match, own=Match)
cdef Match own_match(list variants, int shape)
cdef bint is_listed(Match match) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Search search
    cdef readonly Spacing spacing
    cdef readonly DiacriticHabit habit
    cdef readonly Channel channel
    cdef Store store
    cdef Pricing pricing
    cdef Table misspellings
    cdef UnknownWords unknown_words
    cdef WordCache cache, close_cache
    cdef readonly RealWordErrors real_words
    cdef object respellings, own_forms
    cdef set letters
    cdef readonly bint deeper
    cdef dict mixed, own, confusions, sign_classes, sign_costs
    cdef double known_misspelling, real_word, term_reach, respelling, rarity, common_word, rare_word, far_from_word, far_from_name
    cdef double reach, beam, variant_beam, second_variant, split_beam, asked_beam
    cdef double rarest_unmarked
    cdef int long_word, errors_in_text, most_errors, most_candidates

    @cython.locals(word=Word, cache=WordCache)
    cpdef Word word_at(self, Tokens tokens, Py_ssize_t token, int depth)
    @cython.locals(token=Py_ssize_t, count=int)
    cdef int fetch(self, Tokens tokens, Py_ssize_t first, Py_ssize_t end) except -1
    cpdef Word word(self, str form)
    cdef Word mixed_word(self, str form)
    @cython.locals(text=str, typed=Candidate, best=Candidate, unknown=Unknown, mistaken=bint, plain=bint,
                   evident=bint, own=Match, forms=list, key=Key)
    cpdef Word read(self, str form, int most, int depth)
    cdef list forms_near(self, str text)
    @cython.locals(match=Match)
    cdef bint lacks_only_marks(self, list variants, double dearest) except -1
    cdef bint may_be_wrong(self, Word word) except -1
    @cython.locals(meant=Candidate)
    cdef list respelt(self, Word word, str form)
    @cython.locals(match=Match, candidate=Candidate, beam=double, reach=double, confused=bint)
    cdef list candidates_for(self, Shortlist found, Word word, list variants, Match own, list forms, int depth)
    @cython.locals(match=Match)
    cdef offer_near_words(self, Shortlist found, Word word, double reach, double beam, int depth)
    cdef Candidate variant(self, Word word, Match match)
    cdef Candidate misspelt(self, Word word, Match match)
    @cython.locals(match=Match, best=Candidate)
    cdef note_classes(self, Word word, list variants)
    @cython.locals(other=Candidate)
    cdef note_evidence(self, Word word, double foreign)
