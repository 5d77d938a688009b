cimport cython
from ner_rules.engine.compile.loose_words cimport Words
from ner_rules.structures.hash_tables cimport PairMap, Strings
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int NUMBER, GLUED, _BAGS

@cython.locals(spread=cython.longlong)
cpdef int mixed(int digest, int element) noexcept

@cython.final
cdef class Index:
    cdef public int gazetteer_id, form, most_edits
    cdef public object stem, speller
    cdef public tuple fillers
    cdef public bint has_phrases, has_bags
    cdef public Strings vocabulary
    cdef public PairMap children, entries, digests

    @cython.locals(node=int)
    cdef int entry_with(self, list bag) except -2
    cdef int _child(self, int node, int edge) except -1
    cdef void _add_entry(self, int node, int entry)
    @cython.locals(node=int)
    cdef void _add_phrase(self, Tokens tokens, Words words, int entry)
    @cython.locals(digest=int, previous=int, node=int)
    cdef void _add_bag(self, Tokens tokens, Words words, int entry)
