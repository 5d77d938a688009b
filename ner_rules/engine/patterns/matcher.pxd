cimport cython
from ner_rules.structures.interned_sets cimport lowest_bit, word64
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.patterns.dfa cimport Dfa
from ner_rules.engine.patterns.lattice cimport Lattice
from ner_rules.text.segmenter.fragments cimport Fragments

cdef int ALL_ENTITIES, ALL_LEFTS, ALL_RIGHTS, BACKWARD, FORWARD, MAX_TOKENS, REFUSED

@cython.final
cdef class _Running:
    cdef int source, left, right, not_before, not_after, widens_left, widens_right
    cdef bint overlaps, may_shrink
    cdef object rule, check, capturer

@cython.final
cdef class PatternMatcher:
    cdef Lattice lattice
    cdef Fragments fragments
    cdef Proposals proposals
    cdef set warned
    cdef Dfa dfa
    cdef list variants
    cdef bint only_candidates, needs_entity, starts_in_words, only_adds
    cdef int first_source, behind_place, ahead_place
    cdef int[::1] resume, ends, matched
    cdef word64[::1] free_behind, free_ahead, behind, ahead

    @cython.locals(within_entities=bint)
    cdef void propose(self)
    @cython.locals(variant=_Running)
    cdef void _warn_of_limit(self)
    cdef void _match_entities(self)
    cdef void _match_from(self, int start, int longest)
    @cython.locals(alive=word64)
    cdef void _check_contexts(self, int start, int found)
    cdef inline void _look_behind(self, int place)
    cdef inline void _look_ahead(self, int place)
    cdef void _gather(self, int found, int backward)
    cdef void _try(self, _Running variant, int start, int end)
    cdef str _objection(self, _Running variant, int start, int end)
    cdef int _low(self, _Running variant, int start) except -1
    cdef int _high(self, _Running variant, int end) except -1
