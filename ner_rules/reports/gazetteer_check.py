"""Lays out the report of `gazetteer check`."""

from collections import Counter
from collections.abc import Iterator

from ner_rules.curation.checkup import GazetteerCheck
from ner_rules.curation.coverage import Coverage
from ner_rules.curation.faults import FAULTS, NOTES
from ner_rules.display.excerpts import place, shorten
from ner_rules.display.layout import Block, Column, Heading, More, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.scores import ratio
from ner_rules.formats.dictionaries.entries import Entries

_TELLING_GAIN = 1.1  # smart case is pointed out if it gives this many times the hits
_LABELS_SHOWN = 10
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


def describe(check: GazetteerCheck, top: int) -> Iterator[Block]:
    """Yield how the files were read, the first `top` findings of each kind, and the hits in the corpus."""
    yield Table(columns("file", "read as", "with", "entries", text=3), list(map(_file_row, check.files)))
    yield from (f"{entries.file}: {entries.reading}" for entries in check.files if entries.reading)
    labels = Counter(term.label for term in check.terms)
    shown = ", ".join(f"{label} {count:,}" for label, count in labels.most_common(_LABELS_SHOWN))
    more = f", and {len(labels) - _LABELS_SHOWN:,} more" if len(labels) > _LABELS_SHOWN else ""
    yield f"Labels: {shown}{more}"
    for kind in (*FAULTS, *NOTES):
        yield from _findings(check, kind, top)
    if check.coverage:
        yield from _coverage(check.coverage, top)
        if check.smart_coverage and check.smart_coverage.hits > _TELLING_GAIN * check.coverage.hits:
            yield f"Case counts here. With --case smart it would have {counted(check.smart_coverage.hits, 'hit')}."
    yield f"{counted(len(check.faults), 'fault') if check.faults else 'No faults'} under --case {check.case}."


def _findings(check: GazetteerCheck, kind: str, top: int) -> Iterator[Block]:
    found = [finding for finding in check.findings if finding.kind == kind]
    if not found:
        return
    yield Heading(f"{_TITLES[kind]}: {len(found):,}")
    rows = [[str(finding.term.where), shorten(finding.term.phrase), finding.detail] for finding in found[:top]]
    if rows:
        yield Table([*columns("at", "entry", text=2), Column("why", is_text=True, is_detail=True)], rows)
    if len(found) > top:
        yield More(f"And {len(found) - top:,} more")


def _file_row(entries: Entries) -> list[str]:
    extras = [field for field in ("labels", "ids", "names", "attributes") if getattr(entries, field)]
    return [entries.file, entries.format, ", ".join(extras), f"{len(entries.phrases):,}"]


def _coverage(coverage: Coverage, top: int) -> Iterator[Block]:
    yield Heading("In the corpus")
    yield (
        f"{counted(coverage.hits, 'hit')} in {coverage.documents_hit:,} of {counted(coverage.documents, 'document')}, "
        f"from {len(coverage.by_entry):,} of {counted(coverage.entries, 'distinct entry', 'distinct entries')}."
    )
    if coverage.gold:
        yield (
            f"Against its {counted(coverage.gold, 'entity', 'entities')} with these labels, exact precision is "
            f"{ratio(coverage.correct, coverage.judged):.3f} and recall {ratio(coverage.correct, coverage.gold):.3f}."
        )
    rows = []
    for entry in coverage.commonest()[:top]:
        row = [shorten(entry.term.phrase), entry.term.label, place(entry.term.where), f"{entry.hits:,}"]
        if coverage.gold:
            row.append(f"{entry.precision:.3f}" if entry.is_judged else "")
        rows.append([*row, entry.example_in_context])
    titles = ["entry", "label", "at", "hits", *(["precision"] if coverage.gold else [])]
    if rows:
        yield Table([*columns(*titles, text=3), Column("example", is_text=True, is_detail=True)], rows)
