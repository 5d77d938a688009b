"""Lays out what fitting changed in a pack, and whether that is any better."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ner_rules.display.layout import Block, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.comparison import Comparison
from ner_rules.evaluation.display import scores

if TYPE_CHECKING:
    from ner_rules.learning.fitting.result import Fitting

_LISTED = 10  # weights


def describe(fitting: "Fitting", pack: str, folder: Path | None) -> Iterator[Block]:
    """Yield the largest changes, the scores before and after, and a verdict. `folder` is None for a fit in place."""
    if fitting.weights or fitting.margins:
        yield from _changes(fitting)
    if fitting.scores:
        yield Heading(f"Cross-validated in {fitting.folds} folds" if fitting.folds else "On the dev set")
        yield from _scores(fitting.scores)
    if fitting.held_out:
        yield Heading("Held-out gold")
        yield from _scores(fitting.held_out)
    yield _verdict(fitting, pack)
    changed = f"{counted(len(fitting.weights), 'weight')} and {counted(len(fitting.margins), 'margin')}"
    if folder is not None:
        yield f"Wrote {changed} to {fitting.files[0]}, which extends {pack}. Use it with -r {folder}."
    elif fitting.files:
        yield f"Changed {changed} in {', '.join(map(str, fitting.files))}."
    elif fitting.weights or fitting.margins:
        yield "No file was changed. To make these changes anyway, pass --force."
    else:
        yield "No file was changed."


def _changes(fitting: "Fitting") -> Iterator[Block]:
    largest = sorted(fitting.weights.items(), key=lambda item: -abs(item[1][1] - item[1][0]))[:_LISTED]
    rows = [[name, str(old) if old else "new", str(new) if new else "off"] for name, (old, new) in largest]
    rows += [[f"margin of {name}", str(old), str(new)] for name, (old, new) in fitting.margins.items()]
    yield Heading("The largest changes" if len(largest) < len(fitting.weights) else "Changes")
    yield Table(columns("vote", "before", "after"), rows)


def _scores(comparison: Comparison) -> Iterator[Block]:
    first = next(iter(comparison.reports.values()))
    yield "\n".join(scores.preamble(first, with_predictions=False))
    rows = [
        [name, f"{report.predicted.spans:,}", *scores.figures(report["exact"].micro)]
        for name, report in comparison.reports.items()
    ]
    yield Table(columns("exact match", "predicted", "P", "R", "F1"), rows)


def _verdict(fitting: "Fitting", pack: str) -> str:
    if not fitting.weights and not fitting.margins:
        return f"No weights were found that do better on this gold than those of {pack}."
    comparison = fitting.held_out or fitting.scores
    if comparison is None:
        return "Nothing was scored, so it is not known whether the fitted pack is better on new text."
    (difference,) = comparison.differences.values()
    interval = f"95% interval {difference.interval.low:+.3f} to {difference.interval.high:+.3f}"
    change = f"F1 changes by {difference.value:+.3f} ({interval})"
    if difference.value <= 0:
        return f"The fitted pack is no better on unseen text: {change}. Keep {pack} as it was, or label more."
    if difference.interval.low <= 0:
        return f"The fitted pack may be better on unseen text, but there is too little gold to tell: {change}."
    return f"The fitted pack is better on unseen text: {change}."
