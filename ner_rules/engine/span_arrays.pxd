cimport cython
from ner_rules.engine.cascade cimport Cascade

@cython.final
cdef class SpanArrays:
    cdef readonly int count
    cdef readonly int[::1] start, end, label, source, listed, entry

    cpdef void add(self, Cascade cascade)
    cdef void _grow(self, int size)
