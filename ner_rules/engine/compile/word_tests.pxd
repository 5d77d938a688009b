cimport cython
from ner_rules.structures.interned_sets cimport InternedSets

cdef int _LONGEST_OUTLINE, _MOST_OUTLINES

@cython.final
cdef class SpellingAtoms:
    cdef list classes, lengths, values, shapes, regex_atoms
    cdef object regexes
    cdef dict with_boundaries

    cdef list of_outline(self, str word)

@cython.final
cdef class WordTests:
    cdef SpellingAtoms atoms
    cdef InternedSets symbols
    cdef dict by_outline

    @cython.locals(word=str, data=bytes, outline=bytes, is_ascii=bint, known=object, atom=object)
    cdef void add_passed(self, str spelling)
