cimport cython

cdef int _WHOLE, _START, _END

@cython.locals(digest=cython.uint, deleted=Py_ssize_t, at=Py_ssize_t)
cdef list _keys(str word, int kind)
cdef list _keys_of_ends(str word)

@cython.final
cdef class Speller:
    cdef public int most_edits
    cdef public object function_words, language, words
    cdef public long long[::1] index

    @cython.locals(key=cython.longlong, low=Py_ssize_t, high=Py_ssize_t, middle=Py_ssize_t)
    cdef list _words_under(self, list keys)
