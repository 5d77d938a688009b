"""Reads the pattern files of spaCy's EntityRuler as packs."""
