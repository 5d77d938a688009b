cimport cython
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.steps.mentions cimport Mentions
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int REFUSED, NEW_PARAGRAPH, NEW_WORD

cdef class DocumentStep:
    cdef readonly object step, language
    cdef readonly int source
    cdef bint only_candidates, confirms
    cdef readonly Mentions mentions
    cdef readonly Tokens tokens
    cdef readonly Proposals proposals
    cdef readonly int[::1] applies

    cpdef void propose(self)
    cpdef int next_name(self, int token)
    cdef int start_of_word(self, int token) noexcept
    cpdef void set_attribute(self, int entity, str name, object value)
    cpdef void offer(self, int label, int start, int end, int antecedent)
    cdef void spread(self)
    @cython.final
    @cython.locals(end=int)
    cdef inline void _spread_from(self, int start)
    cdef bint is_edge(self, int place, int beyond) except -1
    cdef bint accepts(self, int node, int start, int end) except -1
