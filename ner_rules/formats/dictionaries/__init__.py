"""Dictionaries, from a plain list to an ontology: a module a format, and `readers` to pick one."""
