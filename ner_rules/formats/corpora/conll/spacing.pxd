cimport cython
from ner_rules.formats.corpora.conll.rows cimport Rows

cdef int CLOSES, OPENS, QUOTE, APOSTROPHE, HYPHEN, DOT, COMMA
cdef int NUMBER, THOUSANDS, CAPITAL, CLITIC, ALPHANUMERIC, UNSPACED, HYPHENATED

@cython.final
cdef class Spacing:
    cdef Rows rows
    cdef int[::1] traits
    cdef bint split_finely, holds_next
    cdef int open_quotes

    @cython.locals(touches=bint)
    cdef bint touches(self, int row, int first, int last) except -1
    cdef inline int _of(self, int row) noexcept
    cdef bint _joins(self, int before, int traits, int after) noexcept
    cdef bint _is_possessive(self, int row, int first, int last) except -1
