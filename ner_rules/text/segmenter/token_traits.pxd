cimport cython
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int CONTINUES, TITLE_CASE, TOUCHES

@cython.final
cdef class TokenTraits:
    cdef readonly Tokens tokens
    cdef dict listed
    cdef int[::1] by_lexeme

    cdef bint has(self, int token, int traits) except -1
    cdef bint touching(self, int token, int kinds) noexcept
    cdef int length(self, int token) noexcept
    cdef int character(self, int token) noexcept
    @cython.locals(word=str)
    cdef void _learn(self, int lexeme)
