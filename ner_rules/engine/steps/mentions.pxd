cimport cython
from ner_rules.engine.board cimport Board
from ner_rules.engine.hits cimport Hits
from ner_rules.text.lines cimport Lines
from ner_rules.text.tables cimport PairMap, Strings
from ner_rules.text.tokens cimport Tokens

cdef int CAPITALISED, LOWER, UNCASED, UPPER, REFUSED, NEW_PARAGRAPH, NEW_WORD, LONGEST_NAME

@cython.final
cdef class Mentions:
    cdef Hits hits
    cdef readonly Lines lines
    cdef readonly Tokens tokens
    cdef Strings spellings
    cdef PairMap children
    cdef int node_count
    cdef int[::1] keys, cases, entity, model

    cdef int key(self, int token) except -1
    cdef int case(self, int token) except -1
    cpdef int key_of(self, str word) except -1
    cdef void clear(self)
    cdef int add(self, int start, int end, int entity) except -1
    cdef int child(self, int node, int key) except -1
    cdef void _learn(self, int lexeme)

cdef class DocumentStep:
    cdef object step
    cdef int source
    cdef bint only_candidates, confirms
    cdef readonly Mentions mentions
    cdef readonly Tokens tokens
    cdef readonly Board board
    cdef readonly int[::1] applies

    cdef void propose(self)
    cdef int next_name(self, int token) noexcept
    cdef int start_of_word(self, int token) noexcept
    cdef void offer(self, int label, int start, int end, int antecedent)
    cdef void spread(self)
    @cython.final
    @cython.locals(end=int)
    cdef inline void _spread_from(self, int start)
    cdef bint is_edge(self, int place, int beyond) except -1
    cdef bint accepts(self, int node, int start, int end) except -1
