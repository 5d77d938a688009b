cimport cython
from ner_rules.engine.compile.automaton cimport Automaton
from ner_rules.engine.patterns.lattice cimport Lattice
from ner_rules.structures.interned_sets cimport InternedSets

cdef int ALL_ENTITIES, GAP_KINDS, MAX_STATES, MAX_TOKENS, WORD_EDGE

@cython.final
cdef class Dfa:
    cdef Automaton automaton
    cdef object cut_short
    cdef tuple origins
    cdef Lattice lattice
    cdef InternedSets tag_sets, states, classes, atom_sets
    cdef int max_length, mask, openers, row, scanner, next_held
    cdef int[::1] pending, lengths, matched, crossings, steps, origin_states, class_of, class_of_atoms

    cdef Py_ssize_t size(self) except -1
    cdef void _forget(self)
    @cython.locals(found=int, length=int, reach=int, limit=int, room=int, here=int)
    cdef int walk(self, int origin, int place, int backward) except -1
    cdef int longest(self, int origin, int place, int backward) except -2
    @cython.locals(stop=int)
    cdef int next_start(self, int token, bint within_words, bint within_entities) except -1
    cdef inline bint _may_start(self, int token, bint within_words) except -1
    @cython.locals(reach=int, state=int)
    cdef int _advance(self, int ready, int here, int backward, int length, int limit) except -1
    @cython.locals(mixed=cython.ulonglong, slot=Py_ssize_t)
    cdef inline int _step(self, int ready, int symbol) except -1
    @cython.locals(cell=int)
    cdef inline int _cross(self, int state, int gap) except -1
    cdef void _learn_crossing(self, int state, int gap, int cell)
    cdef void _learn_class(self, int symbol)
