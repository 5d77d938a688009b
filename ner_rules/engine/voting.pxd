cimport cython
from ner_rules.engine.proposals cimport Proposals

cdef int COUNTED

@cython.final
cdef class Voting:
    cdef Proposals proposals
    cdef int margin
    cdef int[::1] sums

    cdef void decide(self)
    @cython.locals(best=int, runner_up=int, lead=int, wins=bint)
    cdef void _elect(self, int candidate)
    cdef void _add_up(self, int candidate, int sign) noexcept
