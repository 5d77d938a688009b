"""Compiles a pack into a `Program`: a single trie of all its phrases, and an automaton for each stage."""
