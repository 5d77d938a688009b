"""The report of `gazetteer check`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ner_rules.curation.coverage import Coverage, Use
from ner_rules.curation.faults import FAULTS, NOTES, Finding
from ner_rules.display.excerpts import in_context, place, shorten
from ner_rules.display.layout import Block, Column, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.scores import ratio
from ner_rules.formats.dictionaries.entries import Entries, Term

_TELLING = 1.1  # times the hits
_TITLES = {
    "no label": "Without a label",
    "never matches": "Can never match",
    "mojibake": "Mojibake",
    "mangled": "Mangled",
    "common word": "Common words",
    "two labels": "Under two labels",
    "duplicate": "Duplicates",
    "whitespace": "Stray whitespace",
    "ordinary word": "Also ordinary words, which may be meant",
    "several ids": "With several ids, which may be meant",
}


@dataclass(frozen=True)
class Checkup:
    files: Sequence[Entries]
    terms: Sequence[Term]
    case: str
    findings: Sequence[Finding]
    coverage: Coverage | None = None
    smart_coverage: Coverage | None = None  # where the case is exact

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in FAULTS]

    def to_dict(self) -> dict[str, Any]:
        """Return what `gazetteer check -f json` prints."""
        return {
            "version": 1,
            "case": self.case,
            "files": [{"file": one.file, "format": one.format, "entries": len(one.phrases)} for one in self.files],
            "labels": Counter(term.label for term in self.terms),
            "faults": list(map(_finding_record, self.faults)),
            "notes": [_finding_record(finding) for finding in self.findings if finding.kind in NOTES],
            **({"coverage": _coverage_record(self.coverage)} if self.coverage else {}),
        }

    def blocks(self, top: int) -> Iterator[Block]:
        yield Table(columns("file", "read as", "with", "entries", text=3), list(map(_file_row, self.files)))
        yield from (f"{entries.file}: {entries.reading}" for entries in self.files if entries.reading)
        labels = Counter(term.label for term in self.terms)
        shown = ", ".join(f"{label} {count:,}" for label, count in labels.most_common(10))
        yield f"Labels: {shown}{f', and {len(labels) - 10:,} more' * (len(labels) > 10)}"
        for kind in (*FAULTS, *NOTES):
            if found := [finding for finding in self.findings if finding.kind == kind]:
                yield Heading(f"{_TITLES[kind]}: {len(found):,}")
                rows = [[str(one.term.where), shorten(one.term.phrase), one.detail] for one in found[:top]]
                heads = [*columns("at", "entry", text=2), Column("why", is_text=True, is_detail=True)]
                yield from [Table(heads, rows)] if rows else []
                yield from [f"And {len(found) - top:,} more; --top N shows more."] if len(found) > top else []
        if self.coverage:
            yield from _coverage(self.coverage, top)
        if self.coverage and self.smart_coverage and self.smart_coverage.hits > _TELLING * self.coverage.hits:
            yield f"Case counts here. With --case smart it would have {counted(self.smart_coverage.hits, 'hit')}."
        yield f"{counted(len(self.faults), 'fault') if self.faults else 'No faults'} under --case {self.case}."


def _file_row(entries: Entries) -> list[str]:
    extras = [field for field in ("labels", "ids", "names", "attributes") if getattr(entries, field)]
    return [entries.file, entries.format, ", ".join(extras), f"{len(entries.phrases):,}"]


def _term_record(term: Term) -> dict[str, Any]:
    return {"file": term.where.file, "line": term.where.line, "phrase": term.phrase, "label": term.label}


def _finding_record(finding: Finding) -> dict[str, Any]:
    return {"kind": finding.kind, **_term_record(finding.term), "detail": finding.detail}


def _in_context(use: Use) -> str:
    document, span = use.example
    return in_context(document.text, span.start, span.end)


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
                **_term_record(use.term),
                "hits": use.hits,
                **({"correct": use.correct} if use.is_judged else {}),
                "example": _in_context(use),
            }
            for use in coverage.commonest()
        ],
    }


def _coverage(coverage: Coverage, top: int) -> Iterator[Block]:
    yield Heading("In the corpus")
    yield (
        f"{counted(coverage.hits, 'hit')} in {coverage.documents_hit:,} of {counted(coverage.documents, 'document')}, "
        f"from {len(coverage.uses):,} of {counted(coverage.entries, 'distinct entry', 'distinct entries')}."
    )
    if on_gold := bool(coverage.gold):
        yield (
            f"Against its {counted(coverage.gold, 'entity', 'entities')} with these labels, exact precision is "
            f"{ratio(coverage.correct, coverage.judged):.3f} and recall {ratio(coverage.correct, coverage.gold):.3f}."
        )
    rows = [
        [
            *(shorten(use.term.phrase), use.term.label, place(use.term.where), f"{use.hits:,}"),
            *[f"{use.precision:.3f}" if use.is_judged else ""] * on_gold,
            _in_context(use),
        ]
        for use in coverage.commonest()[:top]
    ]
    if rows:
        heads = columns("entry", "label", "at", "hits", *["precision"] * on_gold, text=3)
        yield Table([*heads, Column("example", is_text=True, is_detail=True)], rows)
