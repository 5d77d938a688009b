"""Brill's transformation-based learning, over spans and in batches. docs/learning.md describes the method."""
