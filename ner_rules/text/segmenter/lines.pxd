cimport cython
from ner_rules.text.segmenter.token_traits cimport TokenTraits
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int DIGITS, HARD_BREAK, LETTERS, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_PARAGRAPH, PUNCTUATION, TOUCHES, WRAPPED
cdef int BULLET, CLOSER, COLON, COMMA, CONTINUES, DANGLES, DOT, NUMBERED, PREFIX, SIGN, STOP, TITLE_CASE
cdef int NEARBY, NARROWEST, WIDEST, LONGEST_LABEL

@cython.final
cdef class Lines:
    cdef Tokens tokens
    cdef TokenTraits traits
    cdef bint all_wrap, all_break
    cdef int count
    cdef int[::1] first, margin, has_cells

    cdef void mark(self)
    @cython.locals(words=int, token=int)
    cpdef int label_end(self, int first) except -2
    @cython.locals(at=int)
    cdef void _find_lines(self)
    cdef void _grow(self)
    cdef inline bint _opens_paragraph(self, int line) noexcept
    @cython.locals(is_wide=bint)
    cdef void _mark_columns(self, int line)
    @cython.locals(gap=str)
    cdef bint _is_column_gap(self, int line, int token) except -1
    @cython.locals(at=int)
    cdef bint _has_cell_at(self, int line, int column) noexcept
    cdef bint _is_item(self, int line) except -1
    cdef bint _is_dashed_word(self, int line) except -1
    @cython.locals(last=int, low=int, high=int, starts_lower=bint, is_label=bint, goes_on=bint)
    cdef bint _wraps(self, int line) except -1
    cdef bint _dangles(self, int last) except -1
    cdef inline int _width(self, int line) noexcept
    @cython.locals(token=int)
    cdef int _first_word_end(self, int line) noexcept
    @cython.locals(width=int)
    cdef int _widest(self, int low, int high) noexcept
    cdef int _needed(self, int line) noexcept
    @cython.locals(needed=int)
    cdef bint _is_full(self, int line, int width) noexcept
    @cython.locals(is_prose=bint, ends_lower=bint, starts_anew=bint)
    cdef int _break_evidence(self, int line) except -9
    cdef bint _starts_alike(self, int first, int other) except -1
    @cython.locals(evidence=int, even_lines=int, last=int)
    cdef int _evidence(self, int line, int low, int high, int width) except -99
    cdef bint _ends_sentence(self, int last) except -1
    cdef bint _has_stop(self, int start, int end) except -1
