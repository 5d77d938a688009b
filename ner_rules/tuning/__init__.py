"""Tools for improving a pack."""
