cimport cython
from ner_rules.engine.steps.base cimport DocumentStep

cdef int CAPITALISED, LOWER, UPPER, LETTERS, NEW_WORD

cdef class OneLabel(DocumentStep):
    cpdef void propose(self)
    @cython.locals(entity=int)
    cdef void _unify(self, list group)

cdef class CommonWords(DocumentStep):
    cdef int label, document
    cdef int[::1] seen_in

    @cython.locals(token=int, key=int, is_evidence=bint)
    cpdef void propose(self)
    cdef inline bint _is_word(self, int token) noexcept
    cdef void _judge(self, int start, int end)
