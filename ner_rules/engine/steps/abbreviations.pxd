cimport cython
from ner_rules.engine.steps.mentions cimport DocumentStep

cdef int NEW_SENTENCE, NEW_WORD, _REACH

cdef class Abbreviations(DocumentStep):
    cdef void propose(self)
    cdef int _closing(self, int bracket) except -1
    @cython.locals(first=int, word=int)
    cdef void _define(self, int bracket, int closing)
    cdef int _name_at(self, int token) noexcept
    @cython.locals(token=int)
    cdef int _window(self, int bracket) noexcept
    cdef bint _abbreviates(self, int start, int end, int long_start, int long_end) except -1
