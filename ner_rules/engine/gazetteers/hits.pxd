cimport cython
from ner_rules.engine.compile.trie cimport Keys, Trie
from ner_rules.structures.hash_tables cimport PairMap
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int CROWD, KEPT_OF_A_CROWD, EXACT, GAZETTEER_ID, NEXT, TIGHT, NEW_PARAGRAPH, TOUCHES, WRAPPED

@cython.final
cdef class _Form:
    cdef Trie trie
    cdef Keys keys
    cdef int[::1] first_node, hints, is_test_only

    @cython.locals(offers=int, awaits=int)
    cdef void update(self)
    cdef bint _ends_a_hit(self, int node) noexcept
    cdef int _folded(self, int node) noexcept

@cython.final
cdef class Hits:
    cdef Trie trie
    cdef readonly Tokens tokens
    cdef list forms
    cdef public set muted
    cdef readonly int count
    cdef readonly int[::1] start, end, entry, kind
    cdef int[::1] is_test_only
    cdef PairMap places
    cdef int placed

    @cython.locals(form=_Form)
    cdef void find(self)
    @cython.locals(known=_Form)
    cdef int first_entry(self, int form, int lexeme) except -2
    cdef void _keep_longest(self, int first) noexcept
    cdef bint has(self, int gazetteer_id, int start, int end) except -1
    cdef void record_loose(self, int entry, int start, int end, int kind)
    cdef inline int _place(self, int gazetteer_id, int length) noexcept
    cdef inline int _next_start(self, _Form form, Py_ssize_t token) noexcept
    cdef void _follow(self, _Form form, int node, int start, int token)
    cdef void _follow_unwrapped(self, _Form form, int node, int start, int token)
    cdef inline void _record(self, int entry, int start, int end, int kind)
