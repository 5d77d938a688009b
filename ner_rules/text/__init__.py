"""Tokens, words, sentences and Unicode folding."""
