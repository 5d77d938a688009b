"""Dictionaries, from a plain list to an ontology: a module a format, and `readers` to pick one."""

from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import ReadOptions, split_options
from ner_rules.formats.dictionaries.readers import parse_entries, read_entries

__all__ = ["Entries", "ReadOptions", "parse_entries", "read_entries", "split_options"]
