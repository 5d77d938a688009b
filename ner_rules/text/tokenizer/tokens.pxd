cimport cython
from ner_rules.text.tokenizer.ascii_fast_path cimport PlainTokens

cdef int DIGIT, FLAG_HALF, INVISIBLE, LETTER, MARK, SPACE, SYMBOL, UNKNOWN, UNSPACED
cdef int DIGITS, GLUED, LETTERS, NEW_LINE, NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD, PUNCTUATION, TOUCHES, WRAPPED
cdef Py_ssize_t MAX_CHARACTERS
cdef int WIDE, SHORTEST_QUOTED_LINE, LONGEST_QUOTED_LINE

@cython.final
cdef class Tokens(PlainTokens):
    cdef unsigned char[::1] kinds
    cdef int[::1] singles
    cdef bint has_wrapped

    @cython.locals(at=int)
    cpdef void scan(self, str text)
    cpdef str slice(self, int first, int last)
    cpdef bint starts_with(self, int token, str characters) except -1
    cdef int unwrapped(self, int token) except -1
    @cython.locals(flags=int, glued=bint, end=int)
    cdef int _scan_any(self, int at, int size) except -1
    @cython.locals(code=int, following=int, count=int)
    cdef int _scan_singles(self, int at, int size) except -1
    cdef void _note_single(self, int code, int lexeme)
    cdef int _widen(self, int gap, int kind, int at) noexcept
    @cython.locals(start=int, end=int, is_full=bint)
    cdef inline bint _is_quote_mark(self, int gap, int at) noexcept
    @cython.locals(at=int)
    cdef int _end_of_colour_code(self, int escape) noexcept
    cdef inline bint _is_line_end_hyphen(self, int at) noexcept
    cdef inline int _code(self, int at) noexcept
    cdef inline int _kind(self, int at) except -1
    @cython.locals(joined=bint)
    cdef int _end_of_cluster(self, int at, int kind) except -1
    cdef bint _continues_wrapped_word(self, int token) except -1
    cdef void _grow(self)
