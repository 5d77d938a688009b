"""Grows gazetteers from seeds and raw text (bootstrapping). docs/reference/methods.md describes the methods."""

METHODS = ("combined", "cotrain", "coboost", "patterns", "lists", "signatures", "clusters")
CANDIDATES = ("auto", "names", "terms", "chunks")
