cimport cython
from spellcorr.storage.hashed cimport Key, hash_of, mix
from spellcorr.text.case cimport shape_for, shape_of
from spellcorr.text.tokens cimport Tokens, composed

cdef Py_UCS4 MARKUP, OPAQUE, GAP, BREAK, FILL, NO_BREAK_SPACE, SOFT_HYPHEN, COMMA, DOT, NUMBER, STOP, THING
cdef int AFRESH, ESCAPED, FIXED, HYPHENATED, IN_CELL, LINE_START, LOWER, MIXED, OPENING, SPACED, WORD
cdef int GLUED, TITLE
cdef Py_ssize_t LONGEST_CHUNK, LONGEST_WORD, LONGEST_ENDING
cdef Key SEED
cdef const unsigned short[::1] SMALL

cdef int small_point(Py_UCS4 letter) except -1
cdef bint is_mark(Py_UCS4 point) except -1
cdef bint ends_chunk(Py_UCS4 point) noexcept
@cython.locals(scanner=Scanner)
cpdef Tokens scan(str text, Py_ssize_t start=*, Py_ssize_t cut=*)

@cython.final
cdef class Scanner:
    cdef str text
    cdef Tokens tokens
    cdef Py_ssize_t last, end, space_end
    cdef int sign
    cdef bint opening, afresh

    @cython.locals(text=str, at=Py_ssize_t, adjacent=bint, broken=bint, in_cell=bint)
    cdef Py_ssize_t read_line(self, Py_ssize_t begin, Py_ssize_t length) except -1
    @cython.locals(text=str, at=Py_ssize_t, end=Py_ssize_t, key=Key, point=int, small=int, capitals=int, initial=bint)
    cdef inline Py_ssize_t read_chunk(self, Py_ssize_t start, Py_ssize_t length) except -1
    @cython.locals(text=str, joint=Py_ssize_t)
    cdef bint is_glued(self, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(token=Py_ssize_t)
    cdef add_chunk(self, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(letters=bint, odd=bint, following=Py_UCS4)
    cdef bint looks_odd(self, Py_ssize_t start, Py_ssize_t end) except -1
    cdef bint is_technical(self, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(text=str, at=Py_ssize_t, first=Py_ssize_t, point=Py_UCS4, plain=bint)
    cdef add_pieces(self, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(text=str, left=Py_ssize_t, right=Py_ssize_t, before=Py_UCS4, following=Py_UCS4, traits=int)
    cdef int traits_among(self, Py_ssize_t first, Py_ssize_t after, Py_ssize_t start, Py_ssize_t end) except -1
    cdef mind_wrapping(self, Py_ssize_t first)
    @cython.locals(form=str)
    cdef add_letters(self, Py_ssize_t start, Py_ssize_t end, bint plain)
    cdef inline add_word(self, Py_ssize_t start, Py_ssize_t end, Key key, int traits, bint small)
    cdef add_sign(self, Py_ssize_t start, Py_ssize_t end, Py_UCS4 form)
    cdef add(self, Py_ssize_t start, Py_ssize_t end, Py_UCS4 form)
