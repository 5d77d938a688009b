cimport cython
from ner_rules.engine.compile.word_tests cimport WordTests
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.structures.interned_sets cimport InternedSets
from ner_rules.text.segmenter.segments cimport Segmenter
from ner_rules.structures.hash_tables cimport Strings
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int GAZETTEER_ID, NEXT, COLUMN_EDGE, LINE_EDGE, SENTENCE_EDGE, TOUCHING, WORD_EDGE
cdef int FIRST, GLUED, IN_AMOUNT, IN_NUMBER, NEW_COLUMN, NEW_LINE, NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD, TOUCHES
cdef int LONGEST_CUT, MAX_TOKENS

@cython.final
cdef class Lattice:
    cdef readonly Tokens tokens
    cdef readonly Segmenter segmenter
    cdef Hits hits
    cdef Proposals proposals
    cdef object alphabet
    cdef WordTests word_tests, chunk_tests
    cdef Strings stretches, chunks
    cdef bint cuts_words
    cdef readonly InternedSets symbols
    cdef int first, initial, chunk, number, all_but_number, edge_count, longest, scanners
    cdef int[::1] of_lexeme, of_stretch, only_symbol, of_tags, of_entity, of_inside, of_gazetteer, whole_words
    cdef int[::1] of_chunk, of_sections
    cdef int[::1] idle_symbol, idle_token
    cdef int[::1] gaps, first_hit, first_edge, built_under, next_hit, length, symbol, by_length

    cdef void reset(self, bint is_untagged)
    cdef int new_scanner(self) noexcept
    cdef void note_idle(self, int symbol, int scanner)
    cdef Py_ssize_t size(self) except -1
    cdef void _find_simple_slots(self)
    cdef inline int _of_token(self, int token) except -1
    @cython.locals(form=int)
    cdef void _learn(self, int lexeme)
    cdef int _of_tokens(self, int start, int end) except -1
    @cython.locals(token=int, symbol=int)
    cdef void enter_sections(self)
    cpdef int gap(self, int place) noexcept
    cdef int edges(self, int place, int backward) except -1
    cpdef list edge_list(self, int place, int backward)
    cpdef list outline(self, int start, int end)
    cpdef list entries_on(self, int start, int end)
    cdef void _index(self, int hit) noexcept
    cdef void _build(self, int place, int backward, int entity)
    cdef int _of_stretch(self, int start, int end) except -1
    cdef void _merge(self, int length, int symbol)
    cdef void _emit(self, int common)
    @cython.locals(step=int, other=int, length=int, is_tried=bint)
    cdef void _add_stretches(self, int place, int backward)
    @cython.locals(step=int, other=int, start=int, end=int)
    cdef void _add_numbers(self, int place, int backward)
    @cython.locals(start=int, end=int)
    cdef void _add_chunks(self, int place, int backward)
    cdef int _of_chunk(self, int start, int end) except -1
