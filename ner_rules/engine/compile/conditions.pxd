cimport cython

cpdef bint holds(tuple condition, atoms) except -1
@cython.locals(passed=object, candidates=set)
cpdef object positions_passed(atoms, dict tests_by_atom, list conditions, list positions)
