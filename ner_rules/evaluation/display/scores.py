"""Lays out a report's scores as tables, charts and sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ner_rules.display.layout import Block, Chart, Column, Heading, Table, columns
from ner_rules.errors import counted
from ner_rules.evaluation.report import AnyScores, Report, Side
from ner_rules.evaluation.scores import TRIALS, AceValue, Average, Score, Scores

UNDEFINED = "*"
_FIGURES = ("P", "R", "F1")


def figures(score: Score | Average) -> list[str]:
    """Return precision, recall and F1 as cells, with a mark on each that is undefined."""
    return [
        f"{getattr(score, name):.3f}{UNDEFINED if name in score.undefined else ''}"
        for name in ("precision", "recall", "f1")
    ]


def brief_columns(criteria: Mapping[str, AnyScores]) -> list[Column]:
    """Return the column headings for the cells of `brief`."""
    heads = []
    for name in _shown(criteria):
        titles = ("value",) if name == "ace" else _FIGURES
        heads += [Column(title, name) for title in titles]
    return heads


def brief(criteria: Mapping[str, AnyScores]) -> list[str]:
    """Return the micro figures of at most two criteria as cells, for a table with a row for each result."""
    cells = []
    for name in _shown(criteria):
        scores = criteria[name]
        cells += [_ace_value(scores)] if isinstance(scores, AceValue) else figures(scores.micro)
    return cells


def _shown(criteria: Mapping[str, AnyScores]) -> list[str]:
    """Return the first two criteria, skipping an untyped criterion if its typed form is there too."""
    return [name for name in criteria if name.removesuffix("-untyped") not in criteria.keys() - {name}][:2]


def _ace_value(ace: AceValue) -> str:
    return f"{ace.value:.3f}{'' if ace.possible else UNDEFINED}"


def _cells(score: Score | Average | None) -> list[str]:
    if score is None:
        return [""] * 6
    counts = [f"{count:,}" for count in (score.tp, score.fp, score.fn)] if isinstance(score, Score) else [""] * 3
    return counts + figures(score)


def _row(heading: str, scores: Iterable[Score | Average | None]) -> list[str]:
    return [heading, *(cell for score in scores for cell in _cells(score))]


def describe(report: Report, seed: int | None = None, remark: str = "") -> list[Block]:
    """Lay out a whole report.

    Args:
        seed: if given, bootstrap confidence intervals are added, drawn with this seed.
        remark: text to put below the main tables.
    """
    blocks: list[Block] = [
        "\n".join(preamble(report)),
        *_chart(report),
        *_tables(report),
        "\n".join(_exact_and_relaxed(report)),
    ]
    blocks += [*_ace(report), remark, *_samples(report), *_novelty(report), *_by_phase(report), *_files(report)]
    if seed is not None:
        blocks += _intervals(report, seed)
    return with_footnote(blocks)


def with_footnote(blocks: list[Block]) -> list[Block]:
    """Add a footnote if any table has an undefined figure."""
    rows = (row for block in blocks if isinstance(block, Table) for row in block.rows + block.totals)
    flagged = any(cell == f"0.000{UNDEFINED}" for row in rows for cell in row[1:])
    return blocks + ([f"{UNDEFINED} Undefined: there was nothing to divide by."] if flagged else [])


def preamble(report: Report, with_predictions: bool = True) -> Iterator[str]:
    """Yield the lines that say what was scored, and how the labels were mapped and filtered."""
    gold, predicted, settings = report.gold, report.predicted, report._settings
    line = f"{counted(report.documents, 'document')}, {counted(gold.spans, 'gold entity', 'gold entities')}"
    if with_predictions:
        line += f", {predicted.spans:,} predicted"
        if predicted.name:
            line += f" by {predicted.name}"
    yield f"{gold.name}: {line}" if gold.name else line
    if settings.label_map:
        yield "Labels mapped: " + ", ".join(f"{old} to {new}" for old, new in settings.label_map.items())
    if settings.labels is not None:
        yield "Labels scored: " + ", ".join(settings.labels)
    if settings.ids:
        yield "Concept ids are required: a wrong one counts as a wrong label"
    yield from treatment("Gold", gold)
    if with_predictions:
        yield from treatment("Predictions", predicted)
    yield from cautions(report)


def cautions(report: Report) -> Iterator[str]:
    """Yield a line for each thing that limits what the scores say, and that the user did not ask for."""
    if report.labels_left_out:
        yield left_out(report.labels_left_out)
    if report.picked:
        yield f"Left out: {counted(report.picked, 'picked document')}, as only a random sample gives a fair estimate"
    if report.uncorrected:
        yield _uncorrected(report)


def left_out(labels: Iterable[str]) -> str:
    """Return the line that names a shipped pack's labels that are not scored."""
    return f"Not scored, as the gold never uses them: {', '.join(labels)}"


def _uncorrected(report: Report) -> str:
    """Return a caution that the gold is, wholly or in part, a pack's output."""
    if report.uncorrected == report.gold.spans:
        caution = "The gold is uncorrected output of `extract`, as its spans carry rules. These scores measure"
    else:
        caution = (
            f"The gold is partly uncorrected output of `extract`, as rules are named on {report.uncorrected:,} of its "
            f"{report.gold.spans:,} spans. There, these scores measure"
        )
    return f"{caution} only agreement with that output. `ner-rules annotate` makes real gold."


def treatment(name: str, side: Side) -> Iterator[str]:
    """Yield a line on the tag repairs, dropped duplicates and other changes to the gold or predictions, if any."""
    changes = []
    if side.repair:
        changes.append(f"{counted(side.repairs, 'tag repair')} (mode {side.repair})")
    if side.duplicates:
        changes.append(f"{counted(side.duplicates, 'duplicate span')} dropped")
    changes += [f"{what}: {count:,}" for what, count in side.notes.items()]
    if changes:
        yield f"{name}: {'; '.join(changes)}"


def _chart(report: Report) -> Iterator[Chart]:
    if "exact" in report and "overlap" in report:
        strict, relaxed = report["exact"], report["overlap"]
        labels = sorted(strict.labels, key=lambda label: -strict.labels[label].gold)[:20]
        points = [(label, strict.labels[label].f1, relaxed.labels[label].f1) for label in labels]
        overall = ("all labels", strict.micro.f1, relaxed.micro.f1)
        yield Chart("F1, exact against relaxed", ("exact", "overlap"), [overall, *points], is_sequence=False)


def _tables(report: Report) -> Iterator[Table]:
    """Yield the tables of scores. Criteria with per-label figures go two to a table, with a last row for untyped."""
    scored = {name: scores for name, scores in report.items() if isinstance(scores, Scores)}
    typed = [name for name, scores in scored.items() if scores.macro]
    others = [name for name in scored if name not in typed]
    for first in range(0, len(typed), 2):
        names = typed[first : first + 2]
        heads = [Column(title, name) for name in names for title in ("TP", "FP", "FN", *_FIGURES)]
        rows = [_row(label, [report[name].labels[label] for name in names]) for label in report[names[0]].labels]
        totals = [_row(kind, [getattr(report[n], kind) for n in names]) for kind in ("micro", "macro", "weighted")]
        twins = [f"{name}-untyped" for name in names]
        if any(twin in others for twin in twins):
            totals.append(_row("untyped", [report[twin].micro if twin in others else None for twin in twins]))
            others = [name for name in others if name not in twins]
        yield Table([*columns("label"), *heads], rows, totals)
    micro = {name: scored[name].micro for name in others}
    if whole := [_row(name, [score]) for name, score in micro.items() if not score.gives_halves]:
        yield Table(columns("criterion", "TP", "FP", "FN", *_FIGURES), whole)
    halves = [
        [
            name.replace("muc", "muc (MUC-style)"),
            f"{score.credit:,.1f}",
            f"{score.gold:,}",
            f"{score.predicted:,}",
            *figures(score),
        ]
        for name, score in micro.items()
        if score.gives_halves
    ]
    if halves:
        yield Table(columns("criterion", "credit", "gold", "predicted", *_FIGURES), halves)


def _exact_and_relaxed(report: Report) -> Iterator[str]:
    if "exact" in report and "overlap" in report:
        strict, relaxed = report["exact"].micro.f1, report["overlap"].micro.f1
        yield (
            f"Exact F1 {strict:.3f} counts a near miss as two errors. "
            f"Relaxed (overlap) F1 {relaxed:.3f} accepts any overlap with the right label."
        )
        if "exact-untyped" in report and "overlap-untyped" in report:
            yield "The untyped row is exact-untyped and overlap-untyped: the same, with labels ignored."


def _ace(report: Report) -> Iterator[str]:
    if "ace" in report:
        ace = report["ace"]
        given = ace.parameters
        weights = "".join(f"{label} {weight:g}, " for label, weight in given.weights.items())
        subtypes = f"separator {given.separator}" if given.separator else "no subtypes"
        yield (
            f"ACE value {ace.value:.3f}{'' if ace.possible else ' (undefined)'}, with "
            f"min-overlap {given.min_overlap:g}, wrong-type {given.wrong_type:g}, "
            f"wrong-subtype {given.wrong_subtype:g}, false-alarm {given.false_alarm:g}, {subtypes}, "
            f"and weights {f'{weights}else ' if weights else ''}1."
        )


def _samples(report: Report) -> Iterator[Block]:
    if parts := report.by_sample():
        yield Heading("Held-out gold")
        yield side_by_side(parts)
        yield "Nothing is tuned on the held-out documents, so their score is the estimate for new text."


def side_by_side(parts: Mapping[str, Report]) -> Table:
    """Return a table with a row of micro scores for each named part of the gold."""
    rows = [[name, f"{part.documents:,}", f"{part.gold.spans:,}", *brief(part)] for name, part in parts.items()]
    return Table([*columns("part", "documents", "entities"), *brief_columns(next(iter(parts.values())))], rows)


def _recalls(split: Mapping[str, Score]) -> list[str]:
    return [figures(score)[1] for score in split.values()]


def _novelty(report: Report) -> Iterator[Block]:
    if splits := report.recall_by_novelty:
        seen, unseen = next(iter(splits.values())).values()
        yield Heading("Recall on names seen and unseen in train")
        heads = columns("criterion", f"seen ({seen.gold:,})", f"unseen ({unseen.gold:,})")
        yield Table(heads, [[name, *_recalls(split)] for name, split in splits.items()])


def _by_phase(report: Report) -> Iterator[Block]:
    if not report.phases:
        return
    yield Heading("After each phase")
    if first := next((name for name in report if name != "ace"), None):
        points = [(phase, step[first].micro.precision, step[first].micro.recall) for phase, step in report.phases]
        # Before anything is predicted there is no precision to draw.
        points = [point for point, (_, step) in zip(points, report.phases, strict=True) if step.predicted.spans]
        yield Chart(f"Precision and recall after each phase ({first})", ("precision", "recall"), points, True)
    split = list(report.recall_by_novelty)[:1]
    heads = [Column(kind, f"{name} R") for name in split for kind in ("seen", "unseen")]
    rows = [
        [
            phase,
            f"{step.predicted.spans:,}",
            *brief(step),
            *(cell for name in split for cell in _recalls(step.recall_by_novelty[name])),
        ]
        for phase, step in report.phases
    ]
    yield Table([*columns("phase", "predicted"), *brief_columns(report), *heads], rows)


def _files(report: Report) -> Iterator[Block]:
    if report.files:
        yield Heading("By gold file")
        rows = [[name, *brief(criteria)] for name, criteria in report.files]
        yield Table([*columns("file"), *brief_columns(report)], rows)


def _intervals(report: Report, seed: int) -> Iterator[Block]:
    def row(name: str) -> list[str]:
        cells = [
            f"{interval.low:.3f} to {interval.high:.3f}" for interval in report.intervals(name, seed=seed).values()
        ]
        return [name, *[""] * (3 - len(cells)), *cells]

    yield Heading("95% intervals")
    yield Table(columns("criterion", "P", "R", "F1 or value" if "ace" in report else "F1"), list(map(row, report)))
    yield resampling_note(report, seed)


def resampling_note(report: Report, seed: int) -> str:
    caution = " With so few documents, intervals and p-values mean little." if report.documents < 20 else ""
    return f"From {TRIALS:,} resamplings of {counted(report.documents, 'whole document')}, with seed {seed}.{caution}"


def spreadsheet(report: Report) -> Iterator[Sequence[object]]:
    """Yield a header, and a row for each criterion and label. The micro average has an empty label."""
    yield "criterion", "label", "credit", "gold", "predicted", "precision", "recall", "f1", "value"
    for name, scores in report.items():
        if isinstance(scores, AceValue):
            yield name, "", scores.earned, scores.possible, "", "", "", "", scores.value
            continue
        for label, score in [*scores.labels.items(), ("", scores.micro)]:
            yield name, label, score.credit, score.gold, score.predicted, score.precision, score.recall, score.f1, ""
