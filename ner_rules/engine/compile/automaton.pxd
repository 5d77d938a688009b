cimport cython
from ner_rules.structures.interned_sets cimport InternedSets, lowest_bit, word64

cdef int SENTENCE_EDGE, WORD_EDGE

@cython.final
cdef class Automaton:
    cdef dict tables
    cdef readonly InternedSets sets
    cdef int[::1] first_row, condition, followers, barriers, first_test, tests, code
    cdef readonly int[::1] tag
    cdef int finals, inner, before_barrier, atoms

    @cython.locals(word=word64)
    cpdef int cross(self, InternedSets states, int state, int gap) except -1
    cdef inline void _add_followers(self, InternedSets states, int position, int gap)
    cpdef int without_finals(self, InternedSets states, int state) except -1
    @cython.locals(word=word64)
    cdef int accepted(self, InternedSets states, int state, InternedSets tag_sets) except -1
    @cython.locals(word=word64, atom=int)
    cpdef int passing(self, InternedSets symbols, int symbol, InternedSets classes) except -1
    @cython.locals(pair=int, required=int, end=int, _=int)
    cdef bint _holds(self, int offset, InternedSets symbols, int symbol) noexcept
    @cython.locals(there=int, end=int)
    cdef inline bint _meets(self, int atoms, InternedSets symbols, int symbol) noexcept
