cimport cython
from spellcorr.storage.hashed cimport Key, mix

cdef Key WHOLE, CLASS, SHORT_HEAD, LONG_HEAD, SHORT_TAIL, LONG_TAIL, FIRST, FIRST_CLASS, SECOND, SECOND_CLASS, PAIR

@cython.locals(at=Py_ssize_t)
cdef Key letters_key(Key kind, str text, Py_ssize_t start, Py_ssize_t end) except? 0
cpdef Key word_feature(int number, str text, Key key, Key class_key) except? 0
cpdef Key pair_feature(int number, Key first, Key first_class, Key second, Key second_class) noexcept
