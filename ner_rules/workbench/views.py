"""Answers the page's requests with JSON. Any HTML in it comes from `display.html`, which escapes users' text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ner_rules.display import html
from ner_rules.display.layout import Block, Heading, More
from ner_rules.evaluation.comparison import changes
from ner_rules.evaluation.display import errors, scores
from ner_rules.evaluation.display.comparison import CHANGES
from ner_rules.reports import diagnosis
from ner_rules.reports.concordance import concordance
from ner_rules.reports.documents import marked_documents
from ner_rules.reports.explanation import story
from ner_rules.reports.rules import rule_statistics
from ner_rules.tuning.scoring import score
from ner_rules.tuning.search import search
from ner_rules.tuning.suggest.changes import is_own
from ner_rules.workbench.pages import Json
from ner_rules.workbench.snapshot import Snapshot
from ner_rules.workbench.workspace import Workspace

_ROWS = 100
_RAW_CHANGES = {"added": "New matches", "removed": "Matches gone"}


def _html(blocks: Iterable[Block]) -> Json:
    """Render blocks for the page, which has no use for hints about the command line."""
    return {"html": html.render(block.without_hint if isinstance(block, More) else block for block in blocks)}


def state(workspace: Workspace) -> Json:
    """Return what the page always shows: the headline scores, the labels, any error or warnings, and the last edit."""
    with workspace.lock:
        run = workspace.current
        user_labels = [
            label
            for phase in run.extractor.pack.phases
            for gazetteer in phase.gazetteers
            if is_own(gazetteer)
            for label in gazetteer.labels
        ]
        return {
            "version": workspace.version,
            "name": run.corpus.name,
            "command": workspace.setup.command(),
            "hasSample": workspace.setup.task is not None,
            "onGold": run.on_gold,
            "figures": {name: _figures(getattr(workspace, name)) for name in ("current", "previous", "start")},
            "labels": list(dict.fromkeys([*user_labels, *run.report.scorer.sides.labels, *run.extractor.labels])),
            "error": workspace.error,
            "warnings": workspace.warnings[:5],
            "undo": workspace.steps[-1].title if workspace.steps else None,
        }


def _figures(run: Snapshot) -> Json:
    exact = run.report["exact"].micro
    relaxed = run.report["overlap"].micro.f1
    return {
        "F1": exact.f1,
        "precision": exact.precision,
        "recall": exact.recall,
        "relaxed F1": relaxed,
        "matches": exact.predicted,
        **({"held-out F1": run.held_out["exact"].micro.f1} if run.held_out is not None else {}),
    }


def changed(workspace: Workspace, since: str) -> Json:
    """Return the mentions fixed and broken since the "start", or else since the previous run."""
    with workspace.lock:
        before, after = workspace.start if since == "start" else workspace.previous, workspace.current
    if before is after:
        return _html(
            ["Nothing has changed yet. Save the pack, a list or the gold in your editor, or accept a suggestion."]
        )
    found = changes(before.report, after.report)

    def blocks() -> Iterator[Block]:
        if after.on_gold:
            yield f"{found.fixed:,} fixed and {found.broken:,} broken."
        elif not found.fixed + found.broken:
            yield "The matches are the same."
        for kind, title in (CHANGES if after.on_gold else _RAW_CHANGES).items():
            if outcomes := getattr(found, kind):
                yield Heading(f"{title}: {len(outcomes):,}")
                yield from errors.group_table(outcomes, _ROWS)

    return _html(blocks())


def overview(run: Snapshot) -> Json:
    """Return the scores, by phase if there are several, and the confusion of labels."""
    report = score(run.corpus, run.extractor, run.settings, by_phase=True) if run.extractor.phases[1:] else run.report
    return _html([*scores.describe(report, None, errors.summary(report.errors)), *errors.confusion(report.errors)])


def documents(run: Snapshot) -> Json:
    return {"documents": marked_documents(run.report.scorer.classified.outcomes(True))}


def rules(run: Snapshot) -> Json:
    report = run.rules
    if not run.on_gold:
        sources, entries = (sorted(rows, key=lambda row: -row.hits) for rows in (report.rules, report.entries))
        report = replace(report, rules=sources, entries=entries)
    return _html(rule_statistics(report, _ROWS // 4, None, run.on_gold))


def suggestions(run: Snapshot) -> Json:
    rows = [
        {
            **suggestion.to_dict(),
            "support": diagnosis.support(suggestion),
            "directions": diagnosis.directions(suggestion),
        }
        for suggestion in run.diagnosis.suggestions[: _ROWS // 2]
    ]
    return {**_html(diagnosis.causes(run.diagnosis)), "method": diagnosis.method(run.diagnosis), "suggestions": rows}


def matches(run: Snapshot, pattern: str) -> Json:
    """Return the concordance of a pattern."""
    if not pattern:
        return _html([])
    return _html(concordance(search(pattern, run.corpus, run.extractor, run.settings), _ROWS))


def explanation(run: Snapshot, text: str, span: Sequence[int] | None, label: str | None) -> Json:
    """Explain a selected span, and each entity that overlaps it. Without a span, the whole text is asked about."""
    start, end = span or (len(text) - len(text.lstrip()), len(text.rstrip()))
    known_label = label if label in run.extractor.labels else None
    result = run.pack.explain(text, (start, end), known_label)
    overlapping = [
        entity
        for entity in result.entities
        if entity.span.start < end and start < entity.span.end and entity != result.asked
    ]
    # In a typed sentence, its entities are of more interest than why the whole is not one.
    stories = (*overlapping, result.asked) if span is None else (result.asked, *overlapping)
    return _html(story(entity) for entity in stories if entity)
