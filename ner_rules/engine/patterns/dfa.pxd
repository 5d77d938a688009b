cimport cython
from ner_rules.engine.patterns.lattice cimport Lattice
from ner_rules.structures.interned_sets cimport InternedSets
from ner_rules.structures.hash_tables cimport PairMap

cdef int GAP_KINDS, MAX_TOKENS

@cython.final
cdef class Dfa:
    cdef object nfa, openers, cut_short
    cdef list origins
    cdef Lattice lattice
    cdef InternedSets tag_sets, states, classes
    cdef PairMap steps
    cdef dict class_of_atoms
    cdef int max_steps, max_length
    cdef int[::1] pending, lengths, matched, ready, accepted, origin_states, class_of, opens

    @cython.locals(found=int, length=int, reach=int, limit=int, room=int)
    cdef int walk(self, int origin, int place, int backward) except -1
    cdef int longest(self, int origin, int place, int backward) except -2
    cdef int tags(self, int origin, int place, int backward) except -1
    cdef inline int _take(self, int ready, int symbol, int length) except -1
    cdef inline int _step(self, int ready, int kind) except -1
    cdef bint may_open(self, int symbol) except -1
    cdef inline int _class(self, int symbol) except -1
    @cython.locals(reach=int)
    cdef inline int _advance(self, int ready, int here, int backward, int length, int limit) except -1
    cdef inline int _cross(self, int state, int gap) except -1
    cdef void _learn_crossing(self, int state, int gap, int cell)
    cdef void _learn_class(self, int symbol)
    cdef void _forget(self)
