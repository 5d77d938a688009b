"""Explains why a span is, or is not, an entity."""
