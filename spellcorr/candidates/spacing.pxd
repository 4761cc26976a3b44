cimport cython
from spellcorr.candidates.pricing cimport Pricing, followed_by, mistyped
from spellcorr.candidates.search cimport Match, Search
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.storage.hashed cimport Key, hash_of
from spellcorr.storage.store cimport Entry, Store, cost_of, flags_of

cdef int LOWER, UPPER, MISSING, WELL_KNOWN, UNLISTED, EITHER, COMPOUND
cdef unsigned int EVERY_LETTER

@cython.final
cdef class Spacing:
    cdef Store store, last_store
    cdef Search search
    cdef Pricing pricing
    cdef dict mistakes, lost_after, stray_after, stray_before
    cdef set mistake_starts, prefixes
    cdef unsigned char[::1] mistake_filter
    cdef double lost_space, stray_space, stray_in_compound, rarest_part, join_reach
    cdef double familiar, familiar_share, likeliest_word, part_beam, room_for_an_error
    cdef int most_parts

    @cython.locals(match=Match, channel=double)
    cpdef list splits(self, str text, int shape, double bound, int parts)
    @cython.locals(match=Match, candidate=Candidate, best=Candidate, matches=list)
    cdef Candidate best_reading(self, str text, int shape, double bound, int parts, bint misspelt)
    cdef bint can_be_part(self, Entry entry) noexcept
    cdef bint may_start_mistake(self, Key key) noexcept
    @cython.locals(channel=double)
    cpdef list joins(self, Word first, Word second)
    cpdef double familiarity(self, double prior) noexcept
    @cython.locals(channel=double)
    cdef list listed(self, str text, int shape)
    cpdef Candidate phrase(self, str text, int shape)
