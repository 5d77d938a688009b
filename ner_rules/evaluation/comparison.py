"""Compares systems on the same gold: what each fixed and broke against the first, and whether that is significant."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any, NamedTuple

from ner_rules.errors import require
from ner_rules.evaluation.mistakes import Outcome, without_held_out
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scores import TRIALS, Difference

_CONTEXT = 20  # characters
# What must be equal for two errors in edited texts to be the same error, the surest first.
_LIKENESSES = (
    ("before", "mention", "after"),
    ("before", "mention"),
    ("mention", "after"),
    ("mention",),
    ("before", "after"),
)


@dataclass(frozen=True)
class Changes:
    """How a system's errors differ from those of another, under exact match.

    Attributes:
        found: the gold spans that are no longer missed.
        lost: the gold spans that are now missed.
        removed: the false positives that are gone.
        added: the false positives that are new.
        fixed: the number found or removed.
        broken: the number lost or added.
    """

    found: Sequence[Outcome]
    lost: Sequence[Outcome]
    removed: Sequence[Outcome]
    added: Sequence[Outcome]

    @property
    def fixed(self) -> int:
        return len(self.found) + len(self.removed)

    @property
    def broken(self) -> int:
        return len(self.lost) + len(self.added)


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`: several systems' scores on the same gold, each set against the first system's.

    Attributes:
        reports: by system, its scores.
        changes: for each system but the first, the errors that it fixed and made.
        differences: for each system but the first, its difference in F1 (or ACE value), with a significance test.
        criterion: the criterion of the differences, which is the first that was asked for.
        seed: the seed of the resampling.
    """

    reports: Mapping[str, Report]
    changes: Mapping[str, Changes]
    differences: Mapping[str, Difference]
    criterion: str
    seed: int

    def to_pandas(self) -> Any:
        """Return a DataFrame with a row for each system, criterion and label."""
        frames = {name: report.to_pandas() for name, report in self.reports.items()}
        return require("pandas", "pandas").concat(frames, names=["system"]).reset_index("system").reset_index(drop=True)

    def _repr_html_(self) -> Any:
        from ner_rules.evaluation.display import comparison, notebook

        return notebook.as_html(comparison.describe(self, 5))

    def to_dict(self) -> dict[str, Any]:
        """Return what `compare -f json` prints."""
        systems = {name: {"name": name, **report.to_dict()} for name, report in self.reports.items()}
        for name, changes in self.changes.items():
            shown = {kind: without_held_out(outcomes) for kind, outcomes in vars(changes).items()}
            lists = {kind: [outcome.to_dict() for outcome in outcomes] for kind, outcomes in shown.items()}
            systems[name] |= {"fixed": changes.fixed, "broken": changes.broken, "changes": lists}
            systems[name]["difference"] = asdict(self.differences[name])
        head = {"version": 1, "criterion": self.criterion, "trials": TRIALS, "seed": self.seed}
        return {**head, "systems": list(systems.values())}


def compare(reports: Mapping[str, Report], seed: int) -> Comparison:
    """Compare each report with the first. `seed` makes the significance tests repeatable."""
    from ner_rules.evaluation.significance import difference

    (_, first), *others = reports.items()
    criterion = next(iter(first))

    def headline(report: Report) -> Any:
        return list(report.scorer.tally(criterion).ratios().values())[-1]

    differences = {name: difference(headline(first), headline(report), seed) for name, report in others}
    return Comparison(reports, {name: changes(first, report) for name, report in others}, differences, criterion, seed)


def changes(before: Report, after: Report) -> Changes:
    """Return the errors that were fixed and made between two reports.

    The reports may be on different versions of the gold, so documents are matched by their text. In a text that was
    edited, an error is recognised by its words and by the words around it.
    """
    old_texts, new_texts = (Counter(document.text for document in report.scorer.gold) for report in (before, after))
    edited = {*(old_texts - new_texts), *(new_texts - old_texts)}
    old_misses, old_false = _errors(before)
    new_misses, new_false = _errors(after)
    found, lost = _without_shared(
        _only_in(old_misses, new_misses, "missed", edited), _only_in(new_misses, old_misses, "missed", edited), edited
    )
    removed, added = _without_shared(
        _only_in(old_false, new_false, "spurious", edited), _only_in(new_false, old_false, "spurious", edited), edited
    )
    return Changes(found, lost, removed, added)


class _Place(NamedTuple):
    """A span in a document. `repeat` is the number of earlier documents with the same text."""

    text: str
    repeat: int
    start: int
    end: int
    label: str


class _Unpaired(NamedTuple):
    """A report's false negatives or false positives: the row of each span, by its document, offsets and label."""

    report: Report
    rows: dict[_Place, int]


def _errors(report: Report) -> tuple[_Unpaired, _Unpaired]:
    """Return the false negatives and the false positives under exact match."""
    from ner_rules.evaluation.matching.bipartite import pair_equal

    sides = report.scorer.sides
    repeats: defaultdict[str, count[int]] = defaultdict(count)
    names = [(document.text, next(repeats[document.text])) for document in sides.documents]
    faults = []
    paired = pair_equal(sides.gold, sides.predicted, "start", "end", "label")
    for table, right in zip((sides.gold, sides.predicted), paired, strict=True):
        rows = table.other_rows(right)
        labels = [sides.labels[label] for label in table.label[rows].tolist()]
        documents = [names[number] for number in table.document[rows].tolist()]
        starts, ends = (
            (edge[rows] - sides.offsets[table.document[rows]]).tolist() for edge in (table.start, table.end)
        )
        spans = zip(documents, starts, ends, labels, strict=True)
        keys = (_Place(text, repeat, start, end, label) for (text, repeat), start, end, label in spans)
        faults.append(_Unpaired(report, dict(zip(keys, rows.tolist(), strict=True))))
    return faults[0], faults[1]


def _only_in(errors: _Unpaired, others: _Unpaired, kind: str, edited: Set[str]) -> list[Outcome]:
    """Return the errors that `others` lacks, and all those in the `edited` texts, where offsets cannot be compared."""
    sides = errors.report.scorer.sides
    rows = [row for key, row in errors.rows.items() if key not in others.rows or key.text in edited]
    if kind == "missed":
        pairs = zip(sides.gold.document[rows].tolist(), sides.gold_at(rows), strict=True)
        return [Outcome(kind, sides.documents[number], span, None) for number, span in pairs]
    pairs = zip(sides.predicted.document[rows].tolist(), sides.predicted_at(rows), strict=True)
    return [Outcome(kind, sides.documents[number], None, span) for number, span in pairs]


def _without_shared(old: list[Outcome], new: list[Outcome], edited: Set[str]) -> tuple[list[Outcome], list[Outcome]]:
    """Return both lists without the errors in edited texts that both of them have."""
    for parts in _LIKENESSES:
        old_keys, new_keys = (
            [_likeness(outcome, parts) if outcome.document.text in edited else None for outcome in outcomes]
            for outcomes in (old, new)
        )
        shared = Counter(filter(None, old_keys)) & Counter(filter(None, new_keys))
        old, new = _without(old, old_keys, shared), _without(new, new_keys, shared)
    return old, new


def _likeness(outcome: Outcome, parts: Sequence[str]) -> tuple[str, ...]:
    """Return an error's label, with those of its "mention" and the text "before" and "after" it that are asked for."""
    (span,), text = outcome.spans, outcome.document.text
    texts = {
        "before": text[max(0, span.start - _CONTEXT) : span.start],
        "mention": text[span.start : span.end],
        "after": text[span.end : span.end + _CONTEXT],
    }
    return (span.label, *(texts[part] for part in parts))


def _without(
    outcomes: list[Outcome], keys: Sequence[tuple[str, ...] | None], counts: Counter[tuple[str, ...]]
) -> list[Outcome]:
    """Return the outcomes without the first `counts[key]` that have each key."""
    remaining, kept = counts.copy(), []
    for outcome, key in zip(outcomes, keys, strict=True):
        if key and remaining[key]:
            remaining[key] -= 1
        else:
            kept.append(outcome)
    return kept
