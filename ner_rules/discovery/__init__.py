"""Gazetteers grown from raw text. docs/growing.md describes the methods."""

METHODS = ("combined", "cotrain", "coboost", "patterns", "lists", "signatures", "clusters")
CANDIDATES = ("auto", "names", "terms", "chunks")
