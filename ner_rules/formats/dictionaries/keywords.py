"""Converts between gazetteer entries and flashtext's KeywordProcessor."""

from collections.abc import Callable, Sequence
from typing import Any

from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries, Term


def is_processor(source: object) -> bool:
    return hasattr(source, "keyword_trie_dict")


def entries(processor: Any, file: str) -> Entries:
    """Return a KeywordProcessor's keywords as entries. A keyword's clean name becomes its preferred name."""
    keywords = enumerate(processor.get_all_keywords().items(), 1)
    terms = (Term(word, Location(file, n), name=name if isinstance(name, str) else "") for n, (word, name) in keywords)
    return Entries.of(file, terms)


def processor(
    terms: Sequence[Term], case_sensitive: bool, value: Callable[[Term], str] = lambda term: term.name
) -> Any:
    """Return a KeywordProcessor of the terms. `value` gives a term's clean name."""
    from flashtext import KeywordProcessor

    made = KeywordProcessor(case_sensitive=case_sensitive)
    for term in reversed(terms):  # the first listed wins
        made.add_keyword(term.phrase.strip(), value(term) or None)
    return made
