cimport cython
from spellcorr.storage.hashed cimport Key, mix
from spellcorr.text.scanner cimport scan
from spellcorr.text.tokens cimport Tokens

cdef Key SEED, COUNT, AS_NAME, IN_CODE, DATA
cdef Py_ssize_t MOST_SLOTS, SAMPLE, SHORTEST_NAME
cdef int LOWER, SHAPE, WORD
cdef Py_UCS4 FILL

@cython.final
cdef class Survey:
    cdef readonly bint growing
    cdef readonly int asked
    cdef Key[::1] cells
    cdef unsigned char[::1] sieve
    cdef readonly Py_ssize_t words, distinct, filled
    cdef readonly list sample
    cdef list code

    cpdef add(self, str prose)
    @cython.locals(key=Key, length=Py_ssize_t, at=Py_ssize_t, letter=Py_UCS4, small=bint, flags=Key)
    cpdef expect(self, str source, str prose, Py_ssize_t offset)
    @cython.locals(cell=Key)
    cpdef add_code(self, long long until)
    @cython.locals(token=Py_ssize_t)
    cpdef add_tokens(self, Tokens tokens, Py_ssize_t first, Py_ssize_t end)
    cpdef add_line(self, Tokens tokens, Py_ssize_t first, Py_ssize_t end)
    @cython.locals(weight=Py_ssize_t)
    cdef consider(self, Tokens tokens, Py_ssize_t token)
    cpdef int count(self, Key key) noexcept
    cpdef bint is_name(self, Key key) noexcept
    @cython.locals(sifted=int)
    cpdef bint has(self, Key key) noexcept
    cdef void sift(self, Key key) noexcept
    cpdef bint in_code(self, Key key) noexcept
    @cython.locals(mask=Py_ssize_t, slot=Py_ssize_t)
    cdef inline Py_ssize_t slot_for(self, Key key) noexcept
    cdef inline Py_ssize_t slot_to_fill(self, Key key) except -2
    @cython.locals(old=Key[::1], slot=Py_ssize_t)
    cdef grow(self)

cdef bint is_in_address(str source, Py_ssize_t start, Py_ssize_t end) except -1
cdef int small_letter(Py_UCS4 letter) except -1
