"""Mends and drops a dictionary's entries, keeping account of each."""

from collections.abc import Collection, Iterable, Sequence

from ner_rules.curation.coverage import Survey
from ner_rules.curation.faults import Finding, findings, tidied
from ner_rules.document import Document
from ner_rules.errors import Error, counted
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Term

ALWAYS_DROPPED = ("never matches", "duplicate")


def mended(terms: Iterable[Term]) -> tuple[list[Term], list[Finding]]:
    """Return the terms without mojibake and stray whitespace, and what was changed."""
    kept, changes = [], []
    for term in terms:
        if (phrase := tidied(term.phrase)) != term.phrase and phrase:
            kind = "whitespace" if _letters(phrase) == _letters(term.phrase) else "mojibake"
            changes.append(Finding(kind, term, f"now {phrase!r}"))
        kept.append(term._replace(phrase=phrase or term.phrase, name=tidied(term.name)))
    return kept, changes


def _letters(phrase: str) -> list[str]:
    return list(filter(str.isalnum, phrase))


def without(terms: Sequence[Term], kinds: Collection[str], case: str) -> tuple[list[Term], list[Finding]]:
    """Return the terms that have none of these faults, and why the others went."""
    dropped = {id(found.term): found for found in findings(terms, case) if found.kind in kinds}
    return [term for term in terms if id(term) not in dropped], list(dropped.values())


def pruned(
    terms: Sequence[Term], case: str, gold: Sequence[Document], settings: Settings, least: float
) -> tuple[list[Term], list[Finding]]:
    """Likewise, by exact-match precision. An entry that never occurs stays, since nothing speaks against it."""
    survey = Survey(terms, case, gold, settings)
    if not survey.labels:
        raise Error("the gold has none of the dictionary's labels, so there is nothing to prune by")
    dropped = {
        row: Finding("imprecise", terms[row], f"right in {use.correct:,} of {counted(use.hits, 'hit')}")
        for use in survey.imprecise(least)
        for row in use.rows
    }
    return [term for row, term in enumerate(terms) if row not in dropped], list(dropped.values())
