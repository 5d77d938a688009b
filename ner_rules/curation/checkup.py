"""Checks gazetteers for faulty entries, and measures what they find in a corpus."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ner_rules.curation.coverage import Coverage, Survey
from ner_rules.curation.faults import FAULTS, NOTES, Finding, findings
from ner_rules.curation.sources import GazetteerSource, relabelled
from ner_rules.document import Document
from ner_rules.errors import Error, option
from ner_rules.evaluation.scores import ratio
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.text.language import Language


@dataclass(frozen=True)
class GazetteerCheck:
    """The result of checking gazetteers.

    Attributes:
        files: what was read from each file.
        terms: all their rows, after renaming and filtering labels.
        case: the case mode under which they were judged.
        findings: the faults, and the notes on what may well be meant.
        coverage: the hits in the corpus, if one was given.
        smart_coverage: the same under `case="smart"`, if the case is exact.
    """

    files: Sequence[Entries]
    terms: Sequence[Term]
    case: str
    findings: Sequence[Finding]
    coverage: Coverage | None = None
    smart_coverage: Coverage | None = None

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in FAULTS]

    def to_dict(self) -> dict[str, Any]:
        """Return what `gazetteer check -f json` prints."""
        return {
            "version": 1,
            "case": self.case,
            "files": [
                {"file": entries.file, "format": entries.format, "entries": len(entries.phrases)}
                for entries in self.files
            ],
            "labels": Counter(term.label for term in self.terms),
            "faults": list(map(_finding_record, self.faults)),
            "notes": [_finding_record(finding) for finding in self.findings if finding.kind in NOTES],
            **({"coverage": _coverage_record(self.coverage)} if self.coverage else {}),
        }


def check(
    sources: Sequence[GazetteerSource],
    case: str | None,
    corpus: Sequence[Document] | None,
    settings: Settings,
    language: Language,
) -> GazetteerCheck:
    """Check the gazetteers. Without a `case`, they are judged under the one that their formats have by default."""
    files, rows = [source.entries for source in sources], [term for source in sources for term in source.terms]
    mode = case or ("ignore" if all(entries.usual_case == "ignore" for entries in files) else "exact")
    terms = list(relabelled(rows, settings))
    if not terms:
        raise Error(f"{option('labels')} and {option('label_map')} leave no entries to check")
    found = list(findings([*terms, *(term for term in rows if not term.label)], mode, language))
    if corpus is None:
        return GazetteerCheck(files, terms, mode, found)
    dead = {id(finding.term) for finding in found if finding.kind == "never matches"}
    live = [term for term in terms if id(term) not in dead]
    smart = Survey(live, "smart", corpus, settings).run() if mode == "exact" else None
    return GazetteerCheck(files, terms, mode, found, Survey(live, mode, corpus, settings).run(), smart)


def _term_record(term: Term) -> dict[str, Any]:
    return {"file": term.where.file, "line": term.where.line, "phrase": term.phrase, "label": term.label}


def _finding_record(finding: Finding) -> dict[str, Any]:
    return {"kind": finding.kind, **_term_record(finding.term), "detail": finding.detail}


def _coverage_record(coverage: Coverage) -> dict[str, Any]:
    figures = {"precision": ratio(coverage.correct, coverage.judged), "recall": ratio(coverage.correct, coverage.gold)}
    return {
        "documents": coverage.documents,
        "documents_with_hits": coverage.documents_hit,
        "distinct_entries": coverage.entries,
        "hits": coverage.hits,
        **(figures if coverage.gold else {}),
        "entries": [
            {
                **_term_record(entry.term),
                "hits": entry.hits,
                **({"correct": entry.correct} if entry.is_judged else {}),
                "example": entry.example_in_context,
            }
            for entry in coverage.commonest()
        ],
    }
