cimport cython
from ner_rules.document cimport Span

ctypedef const unsigned char* Source
ctypedef unsigned char* Target

cdef Py_ssize_t MAX_KNOWN, MAX_DIGITS

@cython.final
cdef class SpanEncoder:
    cdef dict known, frames
    cdef bytearray buffer
    cdef Py_ssize_t size

    @cython.locals(span=Span, out=Target)
    cpdef bytes encode(self, list spans, long long offset)
    @cython.locals(frames=dict, frame=tuple, text=str, character=Py_UCS4, out=Target, at=Py_ssize_t, mark=Py_ssize_t)
    cdef bint _put_plain(self, Span span) except -1
    cdef inline void _reserve(self, Py_ssize_t size)
    @cython.locals(known=tuple)
    cdef bytes _tail(self, Span span)
    @cython.locals(source=Source, out=Target, at=Py_ssize_t, index=Py_ssize_t)
    cdef inline void _put(self, bytes data)
    @cython.locals(out=Target, digits=int, place=int, rest=cython.ulonglong)
    cdef inline void _put_number(self, unsigned long long number)

cdef bint _are_alike(Span span, Span other) except -1
