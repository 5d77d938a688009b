"""flashtext's KeywordProcessor, in and out."""

from collections.abc import Callable, Sequence
from typing import Any

from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries, Term


def is_processor(source: object) -> bool:
    return hasattr(source, "keyword_trie_dict")


def entries(processor: Any, file: str) -> Entries:
    """A keyword's clean name is its preferred name."""
    keywords = enumerate(processor.get_all_keywords().items(), 1)
    terms = (Term(word, Location(file, n), name=name if isinstance(name, str) else "") for n, (word, name) in keywords)
    return Entries.of(file, terms)


def processor(
    terms: Sequence[Term], case_sensitive: bool, value: Callable[[Term], str] = lambda term: term.name
) -> Any:
    from flashtext import KeywordProcessor

    made = KeywordProcessor(case_sensitive=case_sensitive)
    for term in reversed(terms):  # the first listed wins
        made.add_keyword(term.phrase.strip(), value(term) or None)
    return made
