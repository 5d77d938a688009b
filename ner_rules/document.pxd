cimport cython

@cython.final
@cython.no_gc
cdef class Span:
    cdef readonly Py_ssize_t start, end
    cdef readonly object label, text, rule, kb_id
    cdef object _captures, _file, _value, _facts
    cdef int _line

@cython.final
cdef class Tokenization:
    cdef readonly object table
    cdef readonly Py_ssize_t first, last
