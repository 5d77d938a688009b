cimport cython
from ner_rules.structures.hash_tables cimport PairMap, Strings
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int GLUED, PUNCTUATION, TOUCHES, NEXT, GAZETTEER_ID, ROW, LINE, LABEL, TIGHT, _FIELDS

@cython.final
cdef class Keys:
    cdef Strings lexemes, vocabulary
    cdef int form, known
    cdef int[::1] of

    @cython.locals(key=str)
    cdef void update(self, bint learn)

@cython.final
cdef class Trie:
    cdef readonly Strings vocabulary
    cdef PairMap children, repeats
    cdef readonly set forms
    cdef dict last_rows
    cdef int node_count, entry_count
    cdef int[::1] nodes, entries

    cdef int child(self, int node, int key, int flags) noexcept
    cpdef list rows_of(self, int entry)
    cdef inline int child_keys(self, int node) noexcept
    cdef inline int first_entry(self, int node) noexcept
    @cython.locals(keys=Keys)
    cpdef void add(self, gazetteer, int gazetteer_id, labels)
    cdef int _path(self, Tokens tokens, Keys keys) except -1
    cdef int _tight(self, Tokens tokens) noexcept
    cdef void _add_entry(self, int node, int gazetteer_id, int row, int line, int label, int tight)
