"""Lays out what the rule learner wrote, and its scores."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ner_rules.display.layout import Block, Column, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.display import scores
from ner_rules.evaluation.samples import HELD_OUT, TUNING

if TYPE_CHECKING:
    from ner_rules.learning.learn import Learning

_BAR = 40  # characters, for an F1 of 1


def describe(learning: "Learning", start: str) -> Iterator[Block]:
    """Yield the learned pack's scores and its learning curve. `start` names the system that learning began from."""
    yield f"Wrote {counted(learning.rules, 'rule')} to {learning.folder}. Use them with -r {learning.folder}."
    if learning.report is None or learning.start is None:
        if learning.held_out is None:
            yield "Nothing was scored. To measure the pack, run `ner-rules evaluate` on other gold."
        else:
            yield "\n".join(scores.preamble(learning.held_out))
            yield from _held_out(learning)
        return
    yield Heading(f"Cross-validated in {learning.folds} folds" if learning.folds else "On the dev set")
    yield from scores.describe(learning.report)
    yield Heading("Exact F1 against the number of rules")
    points = [(f"{start} alone", learning.start), *((f"{size:,}", score) for size, score in learning.curve.items())]
    rows = [[name, *scores.figures(score), "█" * round(_BAR * score.f1)] for name, score in points]
    yield Table([*columns("rules", "P", "R", "F1"), Column("", is_text=True)], rows)
    yield "Each numbered row includes the learned gazetteers and document steps. The votes are added all at once."
    yield from _held_out(learning)


def _held_out(learning: "Learning") -> Iterator[Block]:
    """Yield the score on the held-out documents, if there are any, beside the score on the tuned part or dev set."""
    if learning.held_out is None:
        return
    parts = {HELD_OUT: learning.held_out}
    if learning.report is not None:
        parts = {f"{TUNING}, cross-validated" if learning.folds else "dev set": learning.report, **parts}
    yield Heading("Held-out gold")
    yield from scores.with_footnote([scores.side_by_side(parts)])
    yield "Nothing was learned from the held-out documents, so their score is the estimate for new text."
