from ner_rules.engine.steps.mentions cimport DocumentStep

cdef int LINE, LISTING, DIGITS, NEW_PARAGRAPH, HARD_BREAK, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_SENTENCE, NEW_WORD, TOUCHES, SCOPE, _PARTED

cdef class Context(DocumentStep):
    cdef int listing
    cdef object meanings, file

    cdef void propose(self)
