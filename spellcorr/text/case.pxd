cpdef bint is_plain(str original) except -1
cpdef str match_case(str replacement, str original)
cpdef str match_look(str replacement, str original)
