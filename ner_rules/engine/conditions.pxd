cpdef bint holds(tuple condition, atoms) except -1
