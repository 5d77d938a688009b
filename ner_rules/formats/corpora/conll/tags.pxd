cimport cython
from ner_rules.formats.corpora.conll.rows cimport Rows

cdef int BEGIN, END, INSIDE, OUTSIDE, SINGLE

@cython.final
cdef class Runs:
    cdef Rows rows
    cdef str repair
    cdef bint marks_ends
    cdef readonly int repairs, count
    cdef int[::1] tag, first, last, prefix, label
    cdef list labels, names

    @cython.locals(opens_well=bint, last=int)
    cdef int _run(self, int first) except -1
    cdef object _refusal(self, int row, bint unclosed)
