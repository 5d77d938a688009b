"""Replaces the entities in a text or a row, to mask them or to normalise them to their preferred names."""
