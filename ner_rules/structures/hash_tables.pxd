cimport cython

@cython.final
cdef class PairMap:
    cdef readonly int count
    cdef int mask
    cdef int[::1] slots

    cdef void clear(self)
    cdef int get(self, int first, int second) noexcept
    cdef void put(self, int first, int second, int value)
    @cython.locals(mixed=cython.ulonglong, slot=Py_ssize_t)
    cdef inline Py_ssize_t _slot(self, int first, int second) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void _grow(self)

@cython.final
cdef class Strings:
    cdef readonly int count
    cdef int mask, placed
    cdef int[::1] slots, offsets, characters
    cdef list spellings

    cdef int intern(self, str text, int start, int end) except -1
    cpdef int add(self, str string) except -1
    cdef int number(self, str string) except -1
    cdef int look_up(self, str text, int start, int end) noexcept
    cpdef int find(self, str string)
    cpdef str string(self, int number)
    cpdef Py_ssize_t size(self)
    @cython.locals(digest=cython.uint)
    cdef inline int _digest(self, str text, int start, int end) noexcept
    @cython.locals(mixed=cython.ulonglong)
    cdef inline int _home(self, int digest) noexcept
    cdef inline int _slot(self, str text, int start, int end, int digest) noexcept
    cdef inline bint _equals(self, int number, str text, int start, int end) noexcept
    cdef int _append(self, str text, int start, int end, int digest) except -1
    cdef void _place(self, int digest, int number) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void _grow(self)
