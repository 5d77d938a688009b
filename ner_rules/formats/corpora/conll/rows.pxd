cimport cython
from ner_rules.structures.hash_tables cimport Strings

cdef int DOCUMENT, SENTENCE

@cython.final
cdef class Rows:
    cdef str content, name
    cdef int token_column, tag_column, second_column, needed, width, document_start
    cdef readonly int count
    cdef bint skips_header, marks_documents
    cdef readonly Strings words, tags
    cdef int[::1] word, tag, second_tag, line, opens, bounds
    cdef dict metadata

    @cython.locals(at=int, fields=int, tabs=bint, spaces=bint)
    cdef int _scan_line(self, int start, int number) except -1
    cdef bint _add_plain(self, int number) noexcept
    cdef inline int _field(self, Strings strings, int column) noexcept
    cdef void _add(self, int word, int tag, int second, int number) noexcept
    cdef void _read_carefully(self, str line, int number)
    cdef bint _is_row(self, str line, list fields) except -1
    cdef bint _is_no_token(self, list fields) except -1
    cdef int _tag(self, str tag, str line, int number) except -1
    cdef void _start_document(self) noexcept
    cdef void _note(self, str comment)
