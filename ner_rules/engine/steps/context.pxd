cimport cython
from ner_rules.engine.steps.mentions cimport DocumentStep

cdef int LISTING, NEW_SENTENCE, NEW_WORD, SCOPE

cdef class Context(DocumentStep):
    cdef int listing
    cdef object meanings

    cdef void propose(self)
    cdef list _cues(self)
    cdef int _limit(self, list others, str attribute, int furthest, int edge) except? -1
    cdef void _mark(self, str attribute, int token, int limit, int step)
