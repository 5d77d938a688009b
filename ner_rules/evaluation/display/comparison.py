"""Lays out a comparison of systems."""

from collections.abc import Iterator

from ner_rules.display.layout import Block, Heading, Table, columns
from ner_rules.evaluation.comparison import Changes, Comparison
from ner_rules.evaluation.display import scores
from ner_rules.evaluation.display.errors import group_table
from ner_rules.evaluation.mistakes import without_held_out

CHANGES = {
    "found": "Fixed: no longer missed",
    "removed": "Fixed: no longer wrongly predicted",
    "lost": "Broken: now missed",
    "added": "Broken: now wrongly predicted",
}


def describe(comparison: Comparison, top: int) -> list[Block]:
    """Return the scores side by side, the significance tests, and the `top` commonest changes of each kind."""
    name, first = next(iter(comparison.reports.items()))
    notes = [
        line for system, report in comparison.reports.items() for line in scores.treatment(system, report.predicted)
    ]
    rows = [
        [system, f"{report.predicted.spans:,}", *scores.brief(report)] for system, report in comparison.reports.items()
    ]
    blocks: list[Block] = [
        "\n".join([*scores.preamble(first, with_predictions=False), *notes]),
        Table([*columns("system", "predicted"), *scores.brief_columns(first)], rows),
    ]
    if comparison.differences:
        figure = "ACE value" if comparison.criterion == "ace" else f"{comparison.criterion} F1"
        heads = columns("system", "fixed", "broken", f"change in {figure}", "95% interval", "p", "real?")
        blocks += [Heading(f"Against {name}"), Table(heads, list(_differences(comparison)))]
        blocks.append(
            "Fixed and broken count misses and wrong predictions under exact match. A difference is called real if "
            f"p < 0.05. {scores.resampling_note(first, comparison.seed)}"
        )
        if top and first.held_out is not None:
            blocks.append("What changed in held-out documents is counted above, but not listed.")
    blocks = scores.with_footnote(blocks)
    return blocks + [
        block for system, changes in comparison.changes.items() for block in _changes(system, changes, top)
    ]


def _differences(comparison: Comparison) -> Iterator[list[str]]:
    for system, difference in comparison.differences.items():
        changes, interval = comparison.changes[system], difference.interval
        yield [
            *(system, f"{changes.fixed:,}", f"{changes.broken:,}", f"{difference.value:+.3f}"),
            *(f"{interval.low:+.3f} to {interval.high:+.3f}", f"{difference.p_value:.4f}"),
            "yes" if difference.p_value < 0.05 else "not shown",
        ]


def _changes(system: str, changes: Changes, top: int) -> Iterator[Block]:
    for kind, title in CHANGES.items():
        if top and (outcomes := without_held_out(getattr(changes, kind))):
            yield Heading(f"{system}. {title}: {len(outcomes):,}")
            yield from group_table(outcomes, top)
