"""Gazetteer files, from a plain list to an ontology: a module a format, and `readers` and `writers` to pick one."""
