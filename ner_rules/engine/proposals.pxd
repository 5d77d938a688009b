cimport cython
from ner_rules.structures.interned_sets cimport InternedSets, lowest_bit, word64

cdef int ADD, VETO, RELABEL, EXTEND, TRIM, REFUSED, STANDS, LOST, REPLACED, VETOED
cdef int TAKES_CANDIDATES, TAKES_ENTITIES
cdef word64 ONE

@cython.final
cdef class Proposals:
    cdef bint leftmost, any_closed, in_text_order
    cdef int[::1] action, priority, rule_label, weight, takes
    cdef InternedSets label_sets
    cdef int all_labels, settled, token_count
    cdef int[::1] holder, closed, ranking, scratch
    cdef word64[::1] held
    cdef readonly int count
    cdef readonly int[::1] start, end, source, label, entry, parent, fate, rival, antecedent, link, kind
    cdef dict captures, notes
    cdef readonly list section_starts, section_titles
    cdef readonly int[::1] muted, hidden
    cdef public list refusals

    cdef void reset(self, int token_count)
    @cython.locals(fits=bint, is_whole=bint)
    cdef int admit(self, int source, int label, int start, int end) except -3
    @cython.locals(is_other=bint)
    cdef int same_concept(self, int proposal) noexcept
    cdef int gazetteer_hit(self, int proposal) noexcept
    @cython.locals(index=int, word=word64)
    cdef int next_entity(self, int token) noexcept
    cdef inline int refuse(self, int source, int label, int start, int end, str reason) except -3
    @cython.locals(closed=int)
    cdef int closed_tokens(self, int label, int start, int end) except -1
    cdef int propose(self, int source, int label, int start, int end, int entry) except -1
    @cython.locals(inside=bint)
    cdef void enforce_vetoes(self)
    @cython.locals(in_order=bint)
    cdef void settle(self) noexcept
    cdef inline int _end_of_group(self, int first) noexcept
    cdef inline void _contest(self, int first, int last) noexcept
    cdef inline int _contested(self, int proposal) noexcept
    cdef int _rival(self, int proposal) noexcept
    cdef void _install(self, int proposal) noexcept
    cdef void _remove(self, int entity, int fate, int rival) noexcept
    @cython.locals(bit=word64)
    cdef void _hold(self, int extent, int holder) noexcept
    cdef int _first_entity(self, int start, int end) noexcept
    cdef inline bint _beats(self, int proposal, int other) noexcept
    cdef void _rank(self, int first, int count) noexcept
    cdef void _merge(self, int low, int middle, int high) noexcept
    cdef void _grow(self, int size)
