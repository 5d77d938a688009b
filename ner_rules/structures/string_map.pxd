cimport cython
from ner_rules.structures.hash_tables cimport Strings

@cython.final
cdef class StringMap:
    cdef public Strings keys
    cdef public int[::1] values

    @cython.locals(number=int)
    cpdef int get(self, str key) except -2
    @cython.locals(low=int, high=int, middle=int, order=int)
    cpdef bint has_prefix(self, str prefix) except -1
    @cython.locals(start=int, end=int, at=int, character=int)
    cdef int _compare(self, int number, str prefix) noexcept
