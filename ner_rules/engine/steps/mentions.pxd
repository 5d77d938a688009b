cimport cython
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.text.segmenter.lines cimport Lines
from ner_rules.structures.hash_tables cimport PairMap, Strings
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int CAPITALISED, LOWER, UNCASED, UPPER, LONGEST_NAME
cdef unsigned long long ONE

@cython.final
cdef class Mentions:
    cdef Hits hits
    cdef readonly Lines lines
    cdef readonly Tokens tokens
    cdef Strings spellings
    cdef PairMap children
    cdef int node_count
    cdef unsigned long long openers
    cdef int[::1] keys, cases, entity, model

    cdef int key(self, int token) except -1
    cdef int case(self, int token) except -1
    cpdef int key_of(self, str word) except -1
    cdef int next_start(self, int token) except -1
    cdef void clear(self)
    cdef int add(self, int start, int end, int entity) except -1
    cdef int child(self, int node, int key) except -1
    @cython.locals(word=str, first=Py_UCS4)
    cdef void _learn(self, int lexeme)
