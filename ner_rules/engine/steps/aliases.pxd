cimport cython
from ner_rules.engine.steps.base cimport DocumentStep

cdef int CAPITALISED, LOWER, UPPER, FIRST, LETTERS, NEW_COLUMN, NEW_SENTENCE, NEW_WORD, PUNCTUATION
cdef int REPEATS, NO_DESIGNATOR, LAST_WORD, FIRST_WORD, INITIALS

cdef class Aliases(DocumentStep):
    cdef set designators
    cdef tuple genitive_endings
    cdef int[::1] forms

    cpdef void propose(self)
    @cython.locals(node=int)
    cdef void _add(self, int start, int end, int entity)
    @cython.locals(second=int)
    cdef void _add_short_forms(self, int entity, int start, int forms)
    cdef int _without_designators(self, int start, int end) except -1
    cdef void _add_word(self, int start, int end, int entity)
    @cython.locals(initials=str)
    cdef void _add_initials(self, int start, int end, int entity, bint with_small_words)
    cdef bint accepts(self, int node, int start, int end) except -1
