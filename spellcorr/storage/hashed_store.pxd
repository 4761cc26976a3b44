cimport cython
from spellcorr.storage.hashed cimport hash_of, value_of
from spellcorr.storage.table cimport Table

@cython.final
cdef class HashedStore:
    cdef readonly dict meta
    cdef list names, shards
    cdef object open_shard

    @cython.locals(shard=Table, number=Py_ssize_t)
    cdef Table shard(self, int first)
