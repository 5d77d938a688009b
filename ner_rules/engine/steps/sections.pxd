cimport cython
from ner_rules.engine.board cimport Board
from ner_rules.engine.steps.mentions cimport DocumentStep
from ner_rules.text.lines cimport Lines
from ner_rules.text.tokens cimport Tokens

cdef int DIGITS, HARD_BREAK, LETTERS, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_PARAGRAPH, NEW_WORD

cdef class Sections(DocumentStep):
    cdef void propose(self)

@cython.final
cdef class Headings:
    cdef Tokens tokens
    cdef Lines lines
    cdef Board board
    cdef int[::1] applies
