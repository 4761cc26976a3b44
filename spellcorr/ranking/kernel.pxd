cimport cython
from spellcorr.storage.table cimport Table

cdef int UNIT, REACH, FINE

cdef short clipped(int value) noexcept
@cython.locals(unit=Py_ssize_t)
cpdef void rectify(short[::1] vector) noexcept
@cython.locals(unit=Py_ssize_t, total=int)
cpdef int dot(short[::1] one, short[::1] other, Py_ssize_t count) noexcept

@cython.final
cdef class Vectors:
    cdef Table table
    cdef readonly Py_ssize_t width
    cdef const signed char[::1] octets

    @cython.locals(unit=Py_ssize_t)
    cpdef void add(self, Py_ssize_t row, short[::1] vector, Py_ssize_t at)

@cython.final
cdef class Dense:
    cdef Table table
    cdef readonly Py_ssize_t inputs, outputs
    cdef int shift
    cdef const short[::1] cells
    cdef bint checked

    @cython.locals(unit=Py_ssize_t, start=Py_ssize_t, total=int)
    cpdef int output(self, Py_ssize_t row, short[::1] vector) except? -999999
    @cython.locals(unit=Py_ssize_t, start=Py_ssize_t, four=Py_ssize_t, row=Py_ssize_t, step=Py_ssize_t, first=int,
                   second=int, third=int, fourth=int)
    cpdef void apply(self, short[::1] vector, short[::1] outputs)

@cython.final
cdef class Recurrence:
    cdef Dense layer
    cdef readonly Py_ssize_t width, size
    cdef short[::1] vector, gates, sigmoids
    cdef int[::1] memory

    @cython.locals(unit=Py_ssize_t)
    cpdef void forget(self) noexcept
    @cython.locals(unit=Py_ssize_t, new=int, memory=int, state=int)
    cpdef void step(self, short[::1] inputs, Py_ssize_t at)
    cdef inline int sigmoid(self, int value) noexcept
    cdef inline int tanh(self, int value) noexcept

@cython.final
cdef class Perceptron:
    cdef list layers
    cdef readonly Py_ssize_t width
    cdef short[::1] inputs, outputs

    cpdef void give(self, Py_ssize_t number, double value) noexcept
    @cython.locals(layer=Dense, unit=Py_ssize_t)
    cpdef void apply(self)
    cpdef double answer(self, Py_ssize_t number) noexcept
