cimport cython
from ner_rules.document cimport Span
from ner_rules.engine.proposals cimport Proposals
from ner_rules.engine.gazetteers.hits cimport Hits
from ner_rules.engine.patterns.lattice cimport Lattice
from ner_rules.engine.gazetteers.loose_finder cimport Finder
from ner_rules.engine.gazetteers.joined_finder cimport JoinedFinder
from ner_rules.engine.stage cimport Stage
from ner_rules.text.segmenter.segments cimport Segmenter
from ner_rules.text.tokenizer.tokens cimport Tokens

cdef int ENTRY_DOT, PUNCTUATION, LINE, LOST, STANDS

@cython.final
cdef class _Origin:
    cdef object name, file, parser, match, describing_rule
    cdef readonly object concepts
    cdef bint is_loose, is_step
    cdef int line

@cython.final
cdef class _SpanParser:
    cdef readonly object function

@cython.final
cdef class Cascade:
    cdef object tagger, language_check
    cdef bint keeps_losers, needs_words, has_facts, has_templates
    cdef readonly Tokens tokens
    cdef Segmenter segmenter
    cdef readonly Hits hits
    cdef readonly Proposals proposals
    cdef readonly Lattice lattice
    cdef readonly list stages, labels
    cdef Py_ssize_t unmeasured, low, high, offset
    cdef int[::1] selected
    cdef list origins, finders, joiners

    cpdef list run(self, str text)
    @cython.locals(stage=Stage)
    cpdef void tag(self, str text)
    @cython.locals(stage=Stage)
    cpdef void tag_part(self, str text, list given, Py_ssize_t low, Py_ssize_t high, Py_ssize_t offset)
    cpdef list entities(self)
    @cython.locals(finder=Finder, joiner=JoinedFinder)
    cpdef void prepare(self, str text)
    @cython.locals(stage=Stage, entity=int)
    cpdef list standing(self, str text, list given=*)
    cpdef list result(self)
    @cython.locals(stage=Stage, size=Py_ssize_t)
    cpdef Py_ssize_t size(self) except -1
    @cython.locals(span=Span, origin=_Origin)
    cpdef Span span(self, int proposal)
    @cython.locals(count=int)
    cdef int _select_winners(self) except -1
    @cython.locals(kept=int)
    cdef int select(self) except -1
    cdef list _lost(self)
    cpdef tuple winners_and_losers(self, str text)
    cdef int _add_losers(self, int winners) except -1
    @cython.locals(origin=_Origin)
    cdef void _add_facts(self, Span span, int proposal)
    @cython.locals(last=int)
    cdef void _mark_entry_dots(self) noexcept
    @cython.locals(origin=_Origin, is_same=bint)
    cdef object _parser(self, int proposal)
    @cython.locals(origin=_Origin)
    cdef dict _stated(self, int proposal)
    cdef object _captures(self, int proposal)
