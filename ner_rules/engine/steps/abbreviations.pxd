cimport cython
from ner_rules.engine.steps.base cimport DocumentStep

cdef int LETTERS, PUNCTUATION, NEW_SENTENCE, NEW_WORD, _REACH

cdef class Abbreviations(DocumentStep):
    @cython.locals(is_bracket=bint)
    cpdef void propose(self)
    cdef int _closing(self, int bracket) except -1
    @cython.locals(first=int, word=int)
    cdef void _define(self, int bracket, int closing)
    cdef void _offer_long_form(self, int token, int offset, int end, int entity)
    cdef void _add(self, int start, int end, int entity)
    cdef bint is_edge(self, int place, int beyond) except -1
    cdef bint accepts(self, int node, int start, int end) except -1
    cdef int _name_at(self, int token) noexcept
    @cython.locals(token=int)
    cdef int _window(self, int bracket) noexcept
    cdef bint _abbreviates(self, int start, int end, int long_start, int long_end) except -1
