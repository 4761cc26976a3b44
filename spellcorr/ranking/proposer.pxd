cimport cython
from spellcorr.candidates.habit cimport DiacriticHabit
from spellcorr.candidates.lexicon cimport Lexicon
from spellcorr.candidates.word cimport Candidate, Word
from spellcorr.ranking.background cimport Background, Surveyor
from spellcorr.ranking.context cimport Context
from spellcorr.ranking.lattice cimport Choice, Lattice, Places, cost_of_option, new_lattice, new_option
from spellcorr.ranking.safe cimport SafeWords, class_at
from spellcorr.text.lines cimport Line
from spellcorr.text.survey cimport Survey
from spellcorr.text.tokens cimport Tokens

cdef int FIXED, HYPHENATED, LONGEST_ACRONYM, LOWER, OPENING, SPACED, UPPER, WORD, CONTEXT, REREAD
cdef int GLUED, IN_CELL, ALL_ASKED, LOWER_CASE_ASKED, GRADES, SHAPE, IN_TEXT, CLOSELY, MOST_HELD
cdef double BARE_WRITER

@cython.final
cdef class Proposer:
    cdef Lexicon lexicon
    cdef DiacriticHabit habit
    cdef SafeWords safe_words
    cdef Context context
    cdef Word stop
    cdef Tokens tokens
    cdef list words
    cdef Py_ssize_t skipped
    cdef bint lower_case_opens
    cdef Surveyor surveyor
    cdef Background no_background
    cdef double close_look, last_mark, foreign_phrase, sentence_capital, rare_word

    @cython.locals(word=Word, joined=bint, careful=double, sloppy=double, place=Py_ssize_t)
    cpdef Lattice propose(self, Line line, Survey survey)
    @cython.locals(places=Places, seen=Py_ssize_t, token=Py_ssize_t)
    cdef Places look_up(self, Line line, Survey survey)
    @cython.locals(token=Py_ssize_t)
    cdef read_up_to(self, Tokens tokens, Py_ssize_t first, Py_ssize_t end)
    @cython.locals(word=Word)
    cdef inline bint is_out_of_place(self, Lattice lattice, Py_ssize_t place) except -1
    cdef Word look_closely(self, Places places, Py_ssize_t place)
    @cython.locals(word=Word, before=Word)
    cdef bint opens_sentence(self, list words, Py_ssize_t first) except -1
    @cython.locals(word=Word, found=set, first=Py_ssize_t, last=Py_ssize_t, place=Py_ssize_t)
    cdef set foreign_phrases(self, Places places)
    @cython.locals(word=Word, careful=double, sloppy=double, token=Py_ssize_t, place=Py_ssize_t)
    cdef (double, double) habit_of(self, Lattice lattice) except *
    @cython.locals(word=Word, second=Word)
    cdef inline list joins_at(self, Lattice lattice, Py_ssize_t place)
    @cython.locals(word=Word, candidate=Candidate, choice=Choice, opening=bint)
    cdef bint add_choice(self, Lattice lattice, Py_ssize_t place, double missing, list joins, bint joined) except -1
    @cython.locals(word=Word, other=Word, leads=bint, slash=bint, partner=Py_ssize_t)
    cdef bint is_prose(self, Places places, Py_ssize_t place) except -1

cdef bint is_asked(int traits, int asked) noexcept
cdef add_option(Lattice lattice, Candidate candidate, int span, bint opening, double missing)
cpdef bint is_open(Lattice lattice, Py_ssize_t place) except -1
@cython.locals(word=Word, capitals=int, others=int, near=Py_ssize_t)
cdef bint is_shouted(Places places, Py_ssize_t place) except -1
