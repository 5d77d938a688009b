cimport cython
from ner_rules.text.segmenter.lines cimport Lines
from ner_rules.text.segmenter.numbers cimport Numbers
from ner_rules.text.segmenter.token_traits cimport TokenTraits
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int DIGITS, ENTRY_DOT, FIRST, GLUED, HARD_BREAK, IN_NUMBER, LAID_OUT, LETTERS, NEW_SENTENCE, NEW_WORD
cdef int PUNCTUATION, TOUCHES, WRAPPED
cdef int ABBREVIATION, APOSTROPHE, CAPITAL, CLOSER, COLON, COMMA, CONTINUES, DOT, ELIDED, JOINER, LETTER_S
cdef int NUMBERING, ONE_LETTER, OPENER, PREFIX, STOP, TITLE_CASE, WIDE_STOP

@cython.final
cdef class Segmenter:
    cdef readonly Tokens tokens
    cdef readonly TokenTraits traits
    cdef readonly Lines lines
    cdef Numbers numbers
    cdef bint has_dotted_ordinals

    cdef void lay_out(self)
    cpdef void mark(self)
    cdef bint is_initial(self, int token) except -1
    cdef inline bint _has(self, int token, int traits) except -1
    cdef inline bint _touching(self, int token, int kinds) noexcept
    cdef int _end_of_word(self, int first) except -1
    cdef bint _is_elided(self, int token) except -1
    cdef inline bint _wraps(self, int hyphen) noexcept
    cdef bint _joins(self, int token) except -1
    @cython.locals(after=int, before=int, is_pronoun=bint, in_path=bint, goes_on=bint)
    cdef bint _lacks_space(self, int dot) except -1
    cdef int _digits(self, int token) noexcept
    cdef bint _is_possessive(self, int token) except -1
    cdef bint _closes_acronym(self, int token) except -1
    @cython.locals(following=int, is_glued=bint, opens=bint)
    cdef void _break_after(self, int stop)
    @cython.locals(initial=bint, shortened=bint, is_in_word=bint)
    cdef bint _abbreviates(self, int dot) except -1
    cdef bint _is_ordinal(self, int token) except -1
