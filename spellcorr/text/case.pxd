cimport cython

cdef Py_UCS4 SOFT_HYPHEN
cdef int LOWER, TITLE, UPPER, MIXED

cpdef bint is_plain(str original) except -1
cpdef str match_case(str replacement, str original)
cpdef str match_look(str replacement, str original)
@cython.locals(capitals=int, small=int)
cpdef int shape_of(str form) except -1
cpdef int shape_for(int capitals, int small, bint initial) noexcept
