cimport cython
from ner_rules.engine.cascade cimport Cascade

cdef Py_ssize_t LONG, MAX_CACHE_BYTES, _MEASURED_EVERY

@cython.final
cdef class Pool:
    cdef readonly tuple arguments
    cdef list idle
    cdef bint has_steps

    cpdef list run(self, str text)
    cpdef bint needs_pieces(self, str text) except -1
    cpdef Cascade take(self)
    cpdef void give_back(self, Cascade cascade)
