cimport cython

@cython.final
cdef class Order:
    cdef const unsigned int[::1] histories, counts
    cdef const double[::1] weights
    cdef readonly object discounts, totals, probabilities

    cdef double weight(self, Py_ssize_t ngram) noexcept
    @cython.locals(ngram=Py_ssize_t, count=cython.uint, totals="double[::1]", taken="double[::1]", cells="double[::1]")
    cdef object discounted(self)
    @cython.locals(ngram=Py_ssize_t, cells="double[::1]", probabilities="double[::1]")
    cpdef backoffs(self, const unsigned char[::1] kept=*)
    @cython.locals(ngram=Py_ssize_t, cells="double[::1]", backoffs="double[::1]")
    cpdef interpolated(self, const double[::1] lower, kept=*)

@cython.locals(ngram=Py_ssize_t, found="unsigned int[::1]")
cpdef list frequencies_of(const unsigned int[::1] counts)
@cython.locals(ngram=Py_ssize_t, cells="unsigned int[::1]")
cpdef context_counts(const unsigned int[::1] endings, Py_ssize_t size)
