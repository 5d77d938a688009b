cimport cython
from ner_rules.structures.hash_tables cimport Strings
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int COMMA, CONTENT, FILLER, NUMBER, POSSESSIVE, TOUCHES

@cython.final
cdef class Words:
    cdef Tokens tokens
    cdef Strings vocabulary
    cdef dict role_of
    cdef bint learns, stems_acronyms
    cdef object fold, stem
    cdef int[::1] keys, bag_keys, roles

    cdef int key(self, int token) except -3
    @cython.locals(follows_apostrophe=bint)
    cdef int role(self, int token) except -1
    cdef int element(self, int token, int previous) except -3
    cdef str normal(self, str spelling)
    cdef int number(self, str word) except -3
    cdef void _learn(self, int lexeme)
