cimport cython
from ner_rules.text.tables cimport PairMap, Strings
from ner_rules.text.tokens cimport Tokens

cdef int GLUED, PUNCTUATION, TOUCHES

@cython.final
cdef class Keys:
    cdef Strings lexemes, vocabulary
    cdef int form, known
    cdef int[::1] of

    cdef void update(self, bint learn)

@cython.final
cdef class Trie:
    cdef readonly Strings vocabulary
    cdef PairMap children
    cdef readonly set forms
    cdef int node_count, entry_count
    cdef int[::1] first_entry, next_entry, listing, row, label, tight

    cdef int child(self, int node, int key, int flags) noexcept
    @cython.locals(keys=Keys)
    cpdef void add(self, gazetteer, int listing, labels)
    cdef int _path(self, Tokens tokens, Keys keys) except -1
    cdef int _tight(self, Tokens tokens) noexcept
    cdef void _add_entry(self, int node, int listing, int row, int label, int tight)
