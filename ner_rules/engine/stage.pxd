cimport cython
from ner_rules.engine.voting cimport Voting
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.engine.patterns.lattice cimport Lattice
from ner_rules.engine.patterns.matcher cimport PatternMatcher
from ner_rules.engine.steps.base cimport DocumentStep
from ner_rules.text.segmenter.fragments cimport Fragments
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int GAZETTEER_ID, LABEL, NEW_WORD, REFUSED

@cython.final
cdef class Stage:
    cdef Hits hits
    cdef Tokens tokens
    cdef Proposals proposals
    cdef Lattice lattice
    cdef Fragments fragments
    cdef bint is_veto, has_gazetteers, finds_sections
    cdef PatternMatcher patterns
    cdef readonly DocumentStep step
    cdef Voting voting
    cdef list regexes
    cdef object regexes_present
    cdef int[::1] source, edge_mask, edge_value

    cpdef void run(self)
    cdef void _propose_gazetteer_hits(self)
    @cython.locals(start=int, end=int)
    cdef void _propose_regex_hits(self)
