cimport cython
from ner_rules.engine.steps.base cimport DocumentStep

cdef class Support(DocumentStep):
    cdef list concepts, sources
    cdef dict initials

    cpdef void propose(self)
    cdef bint _spells_out(self, int entity, int short_form) except -1
    cdef list _preferring(self, int entity)
    cdef tuple _ids(self, int proposal)
    cdef bint _is_borne_out(self, int entity, set attested, bint is_short) except -1
    cdef bint _has_meaning(self, int entity, str acronym) except -1
