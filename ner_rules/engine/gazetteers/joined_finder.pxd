cimport cython
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.structures.hash_tables cimport PairMap
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int JOINED, STEMMED, NEW_PARAGRAPH, MOST_STEPS

@cython.final
cdef class JoinedFinder:
    cdef object index, fold, normal
    cdef Hits hits
    cdef Tokens tokens
    cdef list prefixes
    cdef PairMap children, matches

    cdef void _forget(self)
    @cython.locals(node=int, token=int, child=int, match=int, is_repeated_hyphen=bint)
    cdef void find(self)
    cdef int _learn(self, int node, int lexeme) except -1
