cimport cython
from ner_rules.structures.hash_tables cimport PairMap

@cython.final
cdef class InternedSets:
    cdef readonly list bits
    cdef dict numbers
    cdef PairMap unions, intersections, parts

    cpdef int of(self, bits) except -1
    cdef int either(self, int first, int second) except -1
    cdef int both(self, int first, int second) except -1
    cdef int lowest(self, int number) except -1
    cdef int without_lowest(self, int number) except -1
    cdef Py_ssize_t size(self) except -1
