"""Finds gazetteer entries in a text, exactly and loosely."""
