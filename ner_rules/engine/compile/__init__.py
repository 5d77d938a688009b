"""Compiles a pack into a `Program`: one trie of all its phrases, and an automaton for each stage."""
