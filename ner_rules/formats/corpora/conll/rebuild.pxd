cimport cython
from ner_rules.document cimport Span, Tokenization
from ner_rules.formats.corpora.conll.rows cimport Rows
from ner_rules.formats.corpora.conll.spacing cimport Spacing
from ner_rules.formats.corpora.conll.tags cimport Runs

cdef int DOCUMENT, SENTENCE
cdef str SENTENCE_BREAK

@cython.final
cdef class Rebuilder:
    cdef Rows rows
    cdef list words
    cdef Spacing spacing
    cdef int[::1] start, end

    @cython.locals(text=str, first=int, run=int)
    cpdef list documents(self, Runs runs)
    @cython.locals(run=int)
    cpdef list retagged(self, list documents, Runs runs)
    @cython.locals(span=Span)
    cdef list _spans(self, Runs runs, int run, int last, str text)
    cdef int _next(self, int row, int boundary) noexcept
    cdef str _noted(self, int row, str key)
    @cython.locals(offset=int)
    cdef str _text(self, int first, int last)
    @cython.locals(word=str, at=int)
    cdef bint _align(self, str recorded, int first, int last, int offset) except -1
    @cython.locals(word=str)
    cdef str _guess(self, int first, int last, int offset)
