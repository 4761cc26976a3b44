cimport cython

cdef Py_UCS4 MARKUP, OPAQUE, GAP, BREAK, FILL
cdef Py_ssize_t LONGEST_CHUNK, LONGEST_WORD, LONGEST_ENDING

cdef bint is_mark(Py_UCS4 point) except -1
cdef bint ends_chunk(Py_UCS4 point) noexcept

@cython.final
cdef class Token:
    cdef public Py_ssize_t start, end
    cdef public str form
    cdef public bint is_word, fixed, spaced, hyphenated, opening, foreign
    cdef public object word, reading
    cdef public list options

@cython.final
cdef class Scanner:
    cdef str text
    cdef Py_ssize_t cut
    cdef public Py_ssize_t position
    cdef readonly list tokens
    cdef readonly bint broken
    cdef bint opening
    cdef Token last

    @cython.locals(text=str, at=Py_ssize_t, start=Py_ssize_t)
    cpdef bint line(self) except -1
    cdef add_chunk(self, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(letters=bint, odd=bint, following=Py_UCS4)
    cdef bint looks_odd(self, Py_ssize_t start, Py_ssize_t end) except -1
    cdef bint is_technical(self, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(text=str, at=Py_ssize_t, first=Py_ssize_t, point=Py_UCS4, plain=bint)
    cdef add_pieces(self, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(text=str, left=Py_ssize_t, right=Py_ssize_t, before=Py_UCS4, after=Py_UCS4)
    cdef mind_neighbours(self, Token token, Py_ssize_t start, Py_ssize_t end)
    cdef Token add_word(self, Py_ssize_t start, Py_ssize_t end, bint plain)
    cdef add_sign(self, Py_ssize_t start, Py_ssize_t end, str form)
    @cython.locals(token=Token)
    cpdef Token add(self, Py_ssize_t start, Py_ssize_t end, str form)
