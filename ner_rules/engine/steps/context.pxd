from ner_rules.engine.steps.base cimport DocumentStep

cdef int LINE, GAZETTEER_ID, DIGITS, NEW_PARAGRAPH, HARD_BREAK, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_SENTENCE, NEW_WORD, TOUCHES, SCOPE, _PARTED

cdef class Context(DocumentStep):
    cdef tuple conjunctions
    cdef int gazetteer_id
    cdef object meanings, file

    cpdef void propose(self)
