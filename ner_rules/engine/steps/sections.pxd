cimport cython
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.steps.base cimport DocumentStep
from ner_rules.text.segmenter.lines cimport Lines
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int DIGITS, HARD_BREAK, LETTERS, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_PARAGRAPH, NEW_WORD

cdef class Sections(DocumentStep):
    cpdef void propose(self)

@cython.final
cdef class Headings:
    cdef tuple small_words
    cdef Tokens tokens
    cdef Lines lines
    cdef Proposals proposals
    cdef int[::1] applies
