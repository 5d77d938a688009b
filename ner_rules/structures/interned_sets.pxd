cimport cython
from ner_rules.structures.hash_tables cimport PairMap

ctypedef unsigned long long word64

cdef word64 ALL_BITS, DE_BRUIJN, GOLDEN_RATIO, ONE
cdef bytes _BIT_NUMBERS

cpdef int lowest_bit(word64 word) noexcept

@cython.final
cdef class InternedSets:
    cdef readonly int count
    cdef int low, high
    cdef int[::1] first, index, slots
    cdef word64[::1] word, draft
    cdef PairMap unions, intersections

    @cython.locals(words=word64[::1], index=int)
    cpdef int of(self, bits) except -1
    cpdef void add(self, int member)
    cdef void add_word(self, int index, word64 word)
    cpdef void add_set(self, InternedSets sets, int number)
    @cython.locals(there=int, end=int)
    cdef void add_common(self, InternedSets sets, int number, InternedSets others, int other)
    @cython.locals(end=int)
    cpdef int finish(self) except -1
    cdef inline void _reserve(self, int words)
    @cython.locals(digest=word64, slot=Py_ssize_t)
    cdef Py_ssize_t _slot(self, int number) noexcept
    cdef inline bint _are_equal(self, int number, int other) noexcept
    cdef int either(self, int first, int second) except -1
    cdef int both(self, int first, int second) except -1
    cdef Py_ssize_t size(self) except -1
