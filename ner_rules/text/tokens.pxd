cimport cython
from ner_rules.text.tables cimport Strings

cdef int DIGIT, FLAG_HALF, INVISIBLE, LINE_BREAK, MARK, SPACE, SYMBOL, UNKNOWN, UNSPACED
cdef int DIGITS, GLUED, LETTERS, NEW_LINE, NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD, PUNCTUATION, TOUCHES, WRAPPED
cdef Py_ssize_t MAX_CHARACTERS

@cython.final
cdef class Tokens:
    cdef readonly Strings lexemes
    cdef unsigned char[::1] kinds
    cdef readonly str text
    cdef readonly int count
    cdef readonly int[::1] start, end, lexeme, flags

    @cython.locals(code=int, digest=int, at=int, count=int, previous=int, flags=int, gap=int)
    cpdef void scan(self, str text)
    cpdef str slice(self, int first, int last)
    cdef int stretch(self, int first, int last) except -1
    cdef int unwrapped(self, int token) except -1
    cdef inline int _kind(self, int code) except -1
    cdef int _end_of_cluster(self, int at, int kind) except -1
    cdef bint _continues_wrapped_word(self, int token) except -1
    cdef void _grow(self)
