cimport cython
from ner_rules.engine.ballot cimport Ballot
from ner_rules.engine.board cimport Board
from ner_rules.engine.hits cimport Hits
from ner_rules.engine.lattice cimport Lattice
from ner_rules.engine.matcher cimport PatternMatcher
from ner_rules.engine.steps.mentions cimport DocumentStep
from ner_rules.text.fragments cimport Fragments
from ner_rules.text.tokens cimport Tokens

cdef int LISTING, LABEL, NEW_WORD, REFUSED

@cython.final
cdef class Stage:
    cdef Hits hits
    cdef Tokens tokens
    cdef Board board
    cdef Lattice lattice
    cdef Fragments fragments
    cdef bint is_veto, has_lists, finds_sections
    cdef PatternMatcher patterns
    cdef DocumentStep step
    cdef Ballot ballot
    cdef list regexes
    cdef object regexes_present
    cdef int[::1] source, edge_mask, edge_value

    cpdef void run(self)
    cdef void _propose_list_hits(self)
    @cython.locals(start=int, end=int)
    cdef void _propose_regex_hits(self)
