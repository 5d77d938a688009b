"""Splits text into tokens, held in flat arrays."""
