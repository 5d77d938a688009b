cimport cython
from ner_rules.text.segmenter.token_traits cimport TokenTraits
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int DIGITS, GLUED, HARD_BREAK, IN_AMOUNT, IN_NUMBER, LETTERS, LIST_ITEM, NEW_COLUMN, NEW_LINE, PUNCTUATION, TOUCHES
cdef int CLOSER, COMMA, CONTINUES, CURRENCY, DECIMAL_MARK, DOT, GROUP_MARK, LEADS_IN, NUMBERED, NUMBERING, SIGN, SUPERSCRIPT, TIMES
cdef int MOST_GROUPS

@cython.final
cdef class Numbers:
    cdef Tokens tokens
    cdef TokenTraits traits

    @cython.locals(token=int)
    cdef void mark(self)
    @cython.locals(opens=bint, closes=bint)
    cdef bint is_whole(self, int start, int end) except -1
    cdef bint _is_sign(self, int token) except -1
    @cython.locals(token=int, is_near=bint, is_code=bint)
    cdef int _start_of_currency(self, int number) except -1
    @cython.locals(start=int, whole=int, opening=int, end=int)
    cdef int _mark_number(self, int first) except -1
    cdef inline void _bind(self, int start, int end, int flags) noexcept
    cdef inline int _digits(self, int token) noexcept
    cdef bint _is_joint(self, int token) except -1
    cdef bint _is_leading_point(self, int token) except -1
    @cython.locals(end=int)
    cdef int _groups(self, int first) except -1
    cdef bint _is_marked_group(self, int token, int mark, int size) except -1
    cdef bint _is_spaced(self, int token) noexcept
    cdef inline bint _is_spaced_group(self, int token) noexcept
    @cython.locals(end=int, is_phone=bint, is_other_number=bint)
    cdef int _spaced_groups(self, int first) except -1
    cdef bint _is_label(self, int first, int end) except -1
    @cython.locals(in_row=bint)
    cdef bint _has_decimals(self, int first, int mark) except -1
    cdef bint _is_doubtful(self, int first, int whole) except -1
    @cython.locals(is_in_word=bint)
    cdef int _exponent(self, int first, int end) except -1
    cdef inline bint _goes_on(self, int token) noexcept
    cdef bint _is_ten(self, int token) except -1
    @cython.locals(end=int, digits=int)
    cdef int _power(self, int token, bint is_multiplied) except -1
    @cython.locals(digits=int)
    cdef int _signed_digits(self, int token) except -1
    cdef bint _stands_alone(self, int end) except -1
    @cython.locals(other=int, is_number=bint)
    cdef int _tolerance(self, int end) except -1
    cdef int _denominator(self, int start, int end) except -1
    @cython.locals(above=int)
    cdef int _fraction(self, int end) except -1
    cdef bint _is_slash(self, int token) noexcept
