"""Writes learned rules out as an ordinary pack."""
