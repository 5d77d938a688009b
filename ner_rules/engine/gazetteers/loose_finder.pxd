cimport cython
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.engine.compile.loose_index cimport Index, mixed
from ner_rules.engine.compile.loose_words cimport Words
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int COMMA, FUZZY, NUMBER, REORDERED, STEMMED, LONGEST_BAG, LONG_WORD, GLUED, LETTERS, NEW_PARAGRAPH, TOUCHES
cdef int SHORTEST_NAME, _MOST_FILLERS

@cython.final
cdef class Finder:
    cdef Index index
    cdef Hits hits
    cdef Tokens tokens
    cdef Words words
    cdef int reading_count
    cdef int[::1] first_reading, readings, bag

    cdef void find(self)
    @cython.locals(glued=int)
    cdef void _follow(self, int node, int start, int token, int edits, int letters)
    @cython.locals(at=int, spent=int, restored=int)
    cdef void _correct(self, int node, int glued, int start, int token, int edits, int letters)
    cdef inline void _arrive(self, int node, int start, int end, int edits, int letters)
    cdef int _readings_of(self, int token) except -1
    cdef void _note(self, list numbers)
    @cython.locals(size=int, digest=int, previous=int, token=int, element=int)
    cdef void _fill_bag(self, int start)
    cdef bint _inverts(self, int comma) except -1
    cdef void _check_bag(self, int size, int start, int end)
