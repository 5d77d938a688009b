cimport cython
from ner_rules.text.tokens cimport Tokens

cdef int DIGITS, FIRST, GLUED, LETTERS, NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD, PUNCTUATION, TOUCHES, WRAPPED
cdef int ABBREVIATION, APOSTROPHE, CAPITAL, CLOSER, COMMA, CONTINUES, DOT, JOINER, LETTER_S, NUMBERING
cdef int ONE_LETTER, OPENER, PREFIX, STOP, WIDE_STOP

@cython.final
cdef class Segmenter:
    cdef Tokens tokens
    cdef frozenset no_break_after
    cdef int[::1] traits
    cdef int known

    cpdef void mark(self)
    cdef bint is_initial(self, int token) noexcept
    cdef void _learn_new_lexemes(self)
    cdef inline bint _has(self, int token, int traits) noexcept
    cdef inline bint _touching(self, int token, int kinds) noexcept
    cdef int _end_of_word(self, int first) noexcept
    cdef inline bint _wraps(self, int hyphen) noexcept
    cdef bint _joins(self, int token) noexcept
    cdef int _digits(self, int token) noexcept
    cdef bint _is_possessive(self, int token) noexcept
    cdef bint _closes_acronym(self, int token) noexcept
    cdef void _break_after(self, int stop) noexcept
    @cython.locals(initial=bint, shortened=bint)
    cdef bint _abbreviates(self, int dot) noexcept
