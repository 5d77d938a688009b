cimport cython
from ner_rules.structures.hash_tables cimport Strings

ctypedef unsigned long long word64
ctypedef unsigned char byte

cdef int DIGITS, GLUED, LETTERS, TOUCHES, WIDE
cdef bint USABLE
cdef word64 ALL_BITS, EACH_BYTE, GOLDEN_RATIO

cdef byte _both_within(byte first, byte second, byte low, byte count) noexcept
cdef byte _goes_on(byte first, byte second) noexcept

cdef class PlainTokens:
    cdef readonly Strings lexemes
    cdef readonly str text
    cdef readonly int count
    cdef readonly int[::1] start, end, lexeme, flags
    cdef unsigned char[::1] narrow, marked
    cdef word64[::1] words, keys
    cdef int[::1] slots
    cdef Py_ssize_t mask, used

    @cython.final
    @cython.locals(size=Py_ssize_t, at=Py_ssize_t, code=cython.uint)
    cdef void load(self, str text)
    @cython.final
    @cython.locals(
        count=Py_ssize_t, room=Py_ssize_t, word=Py_ssize_t, shift=int, previous=int, found=int, glued=bint,
        low=word64, high=word64, low_stops=word64, high_stops=word64, low_mask=word64, high_mask=word64,
    )
    cdef int scan_known(self, Py_ssize_t at) noexcept
    @cython.final
    @cython.locals(low=word64, high=word64, first=int, at=int, number=int)
    cdef int name(self, int start, int end, int kind) except -1
    @cython.final
    @cython.locals(slot=Py_ssize_t, key=Py_ssize_t)
    cdef inline Py_ssize_t _slot(self, word64 low, word64 high) noexcept
    @cython.final
    @cython.locals(by_number=int[::1])
    cdef void _spread(self)
    @cython.final
    cdef void _reserve(self, Py_ssize_t words)
