"""Flat arrays, hash tables and interned sets, on which the compiled kernels are built."""
