cimport cython
from ner_rules.text.segmenter.segments cimport Segmenter
from ner_rules.text.segmenter.token_traits cimport TokenTraits
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int DIGITS, GLUED, HARD_BREAK, IN_AMOUNT, IN_NUMBER, LETTERS, NEW_COLUMN, PUNCTUATION, TOUCHES
cdef int APOSTROPHE, CAPITAL, CLITIC, DECIMAL_MARK, DOT, GROUP_MARK, MULTIPLIER, ONE_LETTER, PER_UNIT, SUPERSCRIPT, TIMES
cdef int WIDE, TO_UNIT, TO_AMOUNT, LONGEST_NUMBER

cdef int _bound(int level) noexcept

@cython.final
cdef class Fragments:
    cdef Segmenter segmenter
    cdef Tokens tokens
    cdef TokenTraits traits

    @cython.locals(limit=int)
    cdef int start_of(self, int start, int level) except -1
    @cython.locals(limit=int)
    cdef int end_of(self, int start, int end, int level) except -1
    @cython.locals(is_followed=bint)
    cdef bint is_fragment(self, int start, int end) except -1
    @cython.locals(before=int, after=int, other=int)
    cdef inline bint _may_be_in_number(self, int place) except -1
    @cython.locals(mark=int)
    cdef inline bint _may_go_on(self, int end) except -1
    @cython.locals(token=int)
    cdef bint _ends_in_unit(self, int start, int end) noexcept
    @cython.locals(limit=int)
    cdef int _end_of_unit(self, int end) except -1
    @cython.locals(is_ending=bint, is_bound=bint)
    cdef bint _cuts_word_before(self, int start) except -1
    @cython.locals(is_letter=bint)
    cdef bint _cuts_word_after(self, int start, int end) except -1
    cdef inline bint _is_letter(self, int token, int lower_case) noexcept
