cimport cython
from ner_rules.engine.lattice cimport Lattice
from ner_rules.engine.sets cimport Sets
from ner_rules.text.tables cimport PairMap

cdef int GAP_KINDS, MAX_TOKENS

@cython.final
cdef class Dfa:
    cdef object nfa
    cdef list origins
    cdef Lattice lattice
    cdef Sets tag_sets, states
    cdef PairMap steps
    cdef dict passing
    cdef int max_steps, max_length
    cdef int[::1] pending, lengths, matched, ready, accepted, origin_states

    @cython.locals(found=int, length=int, reach=int, limit=int)
    cdef int walk(self, int origin, int place, int backward) except -1
    cdef int longest(self, int origin, int place, int backward) except -2
    cdef int tags(self, int origin, int place, int backward) except -1
    cdef inline int _advance(self, int ready, int edge, int length, int limit) except -1
    cdef inline int _cross(self, int state, int gap) except -1
    cdef void _learn_crossing(self, int state, int gap, int cell)
    cdef int _learn_step(self, int ready, int symbol) except -1
    cdef void _forget(self)
