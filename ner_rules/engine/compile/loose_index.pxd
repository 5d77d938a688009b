cimport cython
from ner_rules.engine.compile.loose_words cimport Words
from ner_rules.structures.hash_tables cimport PairMap
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int NUMBER, GLUED

@cython.locals(spread=cython.longlong)
cpdef int mixed(int digest, int element) noexcept

@cython.final
cdef class Index:
    cdef int gazetteer_id, form, most_edits
    cdef object stem, speller
    cdef tuple fillers
    cdef bint has_phrases, has_bags
    cdef dict vocabulary, bags
    cdef PairMap children, entries, digests

    @cython.locals(node=int)
    cdef void _add_phrase(self, Tokens tokens, Words words, int entry)
    @cython.locals(digest=int, previous=int)
    cdef void _add_bag(self, Tokens tokens, Words words, int entry)
