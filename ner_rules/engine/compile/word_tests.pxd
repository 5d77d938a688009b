cimport cython

@cython.final
cdef class WordTests:
    cdef list classes, lengths, values, shapes, regex_bits
    cdef object matching
    cdef dict by_outline, with_boundaries

    @cython.locals(word=str, data=bytes, bits=object)
    cpdef object bits(self, str spelling)
    @cython.locals(bits=object)
    cdef object _of_outline(self, str word)
