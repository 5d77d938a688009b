"""Lays out the error classes, the confusion matrix, and single mistakes in context."""

from collections.abc import Iterable, Iterator, Sequence

from ner_rules.display.excerpts import context, in_context, place, shorten
from ner_rules.display.layout import Block, Column, Heading, More, Table, columns
from ner_rules.document import Span
from ner_rules.errors import counted
from ner_rules.evaluation.mistakes import CLASSES, Errors, Outcome, grouped

EXAMPLE_COLUMNS = [Column(title, is_text=True, is_detail=True) for title in ("first example", "at")]
_MOST_LABELS = 30  # in a matrix; more are listed as pairs


def summary(errors: Errors) -> str:
    """Return a sentence with the count of each error class, and the slot error rate."""
    counts = ", ".join(f"{count:,} {name}" for name, count in errors.counts.items())
    rate = "undefined" if "undefined" in errors.to_dict() else f"{errors.slot_error_rate:.3f}"
    return f"Error classes: {counts}. Slot error rate {rate}."


def confusion(errors: Errors) -> Iterator[Block]:
    """Yield the confusion matrix, or the commonest confused pairs if there are too many labels."""
    yield Heading("Confusion of labels")
    labels = sorted({label for pair in errors.confusion for label in pair if label is not None})
    if len(labels) > _MOST_LABELS:
        confused = [(pair, count) for pair, count in errors.confusion.most_common() if pair[0] != pair[1]]
        rows = [[gold or "(spurious)", predicted or "(missed)", f"{count:,}"] for (gold, predicted), count in confused]
        yield Table(columns("gold", "predicted", "count", text=2), rows[:_MOST_LABELS])
        return
    axis = [*labels, None]
    rows = [[gold or "(spurious)", *(f"{errors.confusion[gold, other] or '':}" for other in axis)] for gold in axis]
    yield Table([*columns("gold"), *(Column(label or "(missed)", "predicted") for label in axis)], rows, is_matrix=True)


def group_table(outcomes: Iterable[Outcome], top: int) -> Iterator[Block]:
    """Yield a table of the `top` commonest groups among outcomes of a single class, each with an example."""
    groups = grouped(outcomes)
    if not groups:
        return
    first = groups[0][0]
    sides = [side for side in ("gold", "predicted") if getattr(first, side)]
    has_rules = any(group[0].predicted and group[0].predicted.rule for group in groups)
    titles = [*sides, "rule"] if has_rules else sides
    rows = []
    for group in groups[:top]:
        example = group[0]
        row = [f"{len(group):,}", *map(mention, example.spans)]
        if has_rules:
            row.append((example.predicted and example.predicted.rule) or "")
        rows.append([*row, in_context(example.document.text, *example.extent), place(example.where)])
    yield Table([Column("count"), *columns(*titles, text=3), *EXAMPLE_COLUMNS], rows)
    if len(groups) > top:
        yield More(f"And {counted(sum(map(len, groups[top:])), 'more', 'more')}", "--top N shows more kinds")


def mistakes(outcomes: Sequence[Outcome], top: int) -> Iterator[Block]:
    """Yield a heading and a table for each error class, the largest class first."""
    by_class = [[outcome for outcome in outcomes if outcome.kind == kind] for kind in CLASSES]
    for members in sorted(filter(None, by_class), key=len, reverse=True):
        yield Heading(f"{members[0].kind.capitalize()}: {len(members):,}")
        yield from group_table(members, top)


def spreadsheet(outcomes: Iterable[Outcome]) -> Iterator[Sequence[object]]:
    """Yield a header, and a row for each mistake. `count` is the size of the mistake's group."""
    sides = [f"{side}_{part}" for side in ("gold", "predicted") for part in ("text", "label", "start", "end")]
    yield "class", "count", *sides, "rule", "left", "right", "id", "where"
    for group in grouped(outcomes):
        for outcome in group:
            cells: list[object] = []
            for span in (outcome.gold, outcome.predicted):
                cells += (span.text, span.label, span.start, span.end) if span else [None] * 4
            left, right = context(outcome.document.text, *outcome.extent)
            rule = outcome.predicted and outcome.predicted.rule
            yield (
                outcome.kind,
                len(group),
                *cells,
                rule,
                left.strip(),
                right.strip(),
                outcome.document.id,
                outcome.where,
            )


def mention(span: Span | None) -> str:
    """Return a span's text and label, short enough for a cell."""
    return f"{shorten(span.text)} ({span.label})" if span else ""
