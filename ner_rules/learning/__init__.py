"""Learns rules from gold by transformation-based learning (Brill), over spans and in batches.

`learn` is the entry point, `induction` searches for the rules and `output` writes them as a pack.
docs/reference/methods.md describes the method.
"""
