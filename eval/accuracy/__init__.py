"""Precision and recall. Each module has `tables`, which yields a header and rows for each of its tables."""
