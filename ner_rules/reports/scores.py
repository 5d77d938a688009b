"""What an evaluation says, as tables and sentences."""

from collections.abc import Iterable, Iterator

from ner_rules.errors import counted
from ner_rules.evaluation.scores import Average, Report, Score, Side
from ner_rules.reports.layout import Block, Column, Table

_UNDEFINED = "*"


def figures(score: Score | Average) -> list[str]:
    return [
        f"{getattr(score, name):.3f}{_UNDEFINED if name in score.undefined else ''}"
        for name in ("precision", "recall", "f1")
    ]


def _cells(score: Score | Average | None) -> list[str]:
    if score is None:
        return [""] * 6
    counts = [f"{count:,}" for count in (score.tp, score.fp, score.fn)] if isinstance(score, Score) else [""] * 3
    return counts + figures(score)


def _row(heading: str, scores: Iterable[Score | Average | None]) -> list[str]:
    return [heading, *(cell for score in scores for cell in _cells(score))]


def describe(report: Report) -> list[Block]:
    tables = list(_tables(report))
    cells = (cell for table in tables for row in table.rows + table.totals for cell in row[1:])
    flagged = any(cell.endswith(_UNDEFINED) for cell in cells)
    notes = [*_verdict(report), *([f"{_UNDEFINED} Undefined: there was nothing to divide by."] if flagged else [])]
    return ["\n".join(_preamble(report)), *tables, "\n".join(notes)]


def _preamble(report: Report) -> Iterator[str]:
    gold, predicted = report.gold, report.predicted
    yield (
        f"{f'{gold.name}: ' if gold.name else ''}{counted(report.documents, 'document')}, "
        f"{counted(gold.spans, 'gold entity', 'gold entities')}, {predicted.spans:,} predicted"
        f"{f' by {predicted.name}' if predicted.name else ''}"
    )
    if report.label_map:
        yield "Labels mapped: " + ", ".join(f"{old} to {new}" for old, new in report.label_map.items())
    if report.label_filter is not None:
        yield "Labels scored: " + ", ".join(report.label_filter)
    for name, side in (("Gold", gold), ("Predictions", predicted)):
        if changes := list(_changes(side)):
            yield f"{name}: {'; '.join(changes)}"


def _changes(side: Side) -> Iterator[str]:
    if side.repair:
        yield f"{counted(side.repairs, 'tag repair')} (mode {side.repair})"
    if side.duplicates:
        yield f"{counted(side.duplicates, 'duplicate span')} dropped"


def _tables(report: Report) -> Iterator[Table]:
    """Criteria with per-label figures stand two to a table, with their untyped twins as a last row."""
    typed = [name for name, scores in report.items() if scores.macro]
    others = [name for name in report if name not in typed]
    for first in range(0, len(typed), 2):
        names = typed[first : first + 2]
        columns = [Column(title, name) for name in names for title in ("TP", "FP", "FN", "P", "R", "F1")]
        rows = [_row(label, [report[name].labels[label] for name in names]) for label in report[names[0]].labels]
        totals = [_row(kind, [getattr(report[name], kind) for name in names]) for kind in ("micro", "macro")]
        twins = [f"{name}-untyped" for name in names]
        if any(twin in others for twin in twins):
            totals.append(_row("untyped", [report[twin].micro if twin in others else None for twin in twins]))
            others = [name for name in others if name not in twins]
        yield Table([Column("label", is_text=True), *columns], rows, totals)
    if others:
        columns = [Column("criterion", is_text=True), *map(Column, ("TP", "FP", "FN", "P", "R", "F1"))]
        yield Table(columns, [[name, *_cells(report[name].micro)] for name in others])


def _verdict(report: Report) -> Iterator[str]:
    if "exact" in report and "overlap" in report:
        strict, relaxed = report["exact"].micro.f1, report["overlap"].micro.f1
        yield (
            f"The true quality lies between exact F1 {strict:.3f}, which counts a near miss as two errors, "
            f"and relaxed (overlap) F1 {relaxed:.3f}, which accepts any overlap with the right label."
        )
        if "exact-untyped" in report and "overlap-untyped" in report:
            yield "The untyped row is exact-untyped and overlap-untyped: the same, with labels ignored."
