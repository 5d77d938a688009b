"""The user's choices about scoring, checked before any work is done."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from ner_rules.document import Span
from ner_rules.errors import Error, option, suggest, warn
from ner_rules.text.commas import comma_separated

DEFAULT_CRITERIA = ("exact", "exact-untyped", "overlap", "overlap-untyped")
WRONG_ID = " (wrong id)"  # added to the label of a prediction with a wrong concept id, so that it counts as mislabelled
ALL_CRITERIA = (*DEFAULT_CRITERIA, "left", "right", "partial", "muc", "token", "ace")


@dataclass(frozen=True)
class AceParameters:
    """The weights and penalties of the ACE value. The defaults are those of NIST's ace07-eval-v01."""

    min_overlap: float = 0.3
    wrong_type: float = 0.5
    wrong_subtype: float = 0.9
    false_alarm: float = 0.75
    separator: str | None = None  # between a label's type and its subtype
    weights: Mapping[str, float] = field(default_factory=dict)  # by label or type; else 1

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "AceParameters":
        """Check and convert parameters as the user wrote them."""
        known = [parameter.name for parameter in fields(cls)]
        values: dict[str, Any] = {}
        for written, value in given.items():
            name = written.replace("-", "_")
            if name not in known:
                raise Error(f"unknown ACE parameter {written}; {suggest(name, known)}")
            if name == "weights" and isinstance(value, Mapping):
                value = {label: _number(f"weight of {label}", weight, 1e6) for label, weight in value.items()}
            elif name == "weights":
                raise Error(f"ACE weights go by label, as in {option('weights')} PER=1,LOC=0.5")
            elif name != "separator":
                value = _number(written, value, 1e6 if name == "false_alarm" else 1)
            values[name] = value
        return cls(**values)

    def type_of(self, label: str) -> str:
        return label.partition(self.separator)[0] if self.separator else label

    def weight_of(self, label: str) -> float:
        return self.weights.get(label, self.weights.get(self.type_of(label), 1.0))


def _number(name: str, value: Any, most: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not 0 <= number <= most:
        raise Error(f"the ACE {name} must be a number from 0 to {most:,.0f}, not {value}")
    return number


@dataclass(frozen=True)
class Settings:
    """How to score.

    Attributes:
        criteria: the names of the matching criteria.
        labels: the labels to score, after mapping; or None for all.
        label_map: the labels to rename, on both sides.
        ace: the parameters of the ACE value.
        ids: whether a prediction also needs the right concept id.
        left_out: a shipped pack's labels, after mapping, that are not scored because the gold never uses them; or None
            until `tuning.scoring.scoped` has chosen them.
    """

    criteria: tuple[str, ...] = DEFAULT_CRITERIA
    labels: tuple[str, ...] | None = None
    label_map: Mapping[str, str] = field(default_factory=dict)
    ace: AceParameters = field(default_factory=AceParameters)
    ids: bool = False
    left_out: tuple[str, ...] | None = None

    @classmethod
    def of(
        cls,
        criteria: str | Iterable[str] = DEFAULT_CRITERIA,
        labels: str | Iterable[str] | None = None,
        label_map: Mapping[str, str] | None = None,
        ace: Mapping[str, Any] | None = None,
        ids: bool = False,
    ) -> "Settings":
        """Check and convert the user's arguments. `criteria` and `labels` may be comma-separated strings."""
        names = comma_separated(criteria)
        for name in names or ("",):
            if name not in ALL_CRITERIA and name != "all":
                raise Error(f"unknown criterion {name}; {suggest(name, [*ALL_CRITERIA, 'all'])}")
        names = ALL_CRITERIA if "all" in names else names
        return cls(
            (*names, "ace") if ace and "ace" not in names else names,
            None if labels is None else comma_separated(labels),
            dict(label_map or {}),
            AceParameters.of(ace or {}),
            ids,
        )

    def relabel(self, label: str) -> str | None:
        """Return the label that a span is scored under, or None if it is left out."""
        if self.ids and label.endswith(WRONG_ID):
            base = self.relabel(label.removesuffix(WRONG_ID))
            return base and base + WRONG_ID
        new = self.label_map.get(label, label)
        # O is what tags call no entity, so mapping to it leaves a label out.
        is_dropped = (new == "O" and label != "O") or (self.labels is not None and new not in self.labels)
        return None if is_dropped or new in (self.left_out or ()) else new

    def relabelled(self, spans: Iterable[Span]) -> list[Span]:
        """Return the spans that are scored, under the labels that they are scored by."""
        renamed = ((span, self.relabel(span.label)) for span in spans)
        return [span if label == span.label else span.replace(label=label) for span, label in renamed if label]

    def own_label(self, scored: str, labels: Iterable[str]) -> str:
        """Return the first of a pack's labels that maps to the label `scored`, or else `scored` itself."""
        return next((label for label in labels if self.relabel(label) == scored), scored)

    def warn_unused(self, written: Sequence[str]) -> None:
        """Warn of each label that the settings name and no span has. `written` are the spans' labels before mapping."""
        mapped = [self.label_map.get(label, label) for label in written]
        for keyword, named, known in (
            ("label_map", self.label_map, written),
            ("labels", self.labels or (), mapped),
            ("weights", self.ace.weights, mapped + list(map(self.ace.type_of, mapped))),
        ):
            for label in named:
                if label not in known:
                    hint = f"; {suggest(label, known)}" if known else ""
                    warn(f"{option(keyword)} names {label}, which no span has{hint}")
