cdef set _deletions(str word)
cdef set _halves(str word)
