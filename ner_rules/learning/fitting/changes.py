"""What fitting changes in a pack, and the short pack that makes those changes to its parent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ner_rules.learning.fitting.base_votes import as_keys
from ner_rules.learning.fitting.weights import Weights
from ner_rules.packs.editing.yaml_edit import flow
from ner_rules.packs.model import Rule


@dataclass(frozen=True)
class PackChanges:
    """The weights and margins that differ from the `old` ones, and the base votes to add to `last_phase`."""

    old: Weights
    weights: Mapping[str, int]
    margins: Mapping[str, int]
    rules: Sequence[Mapping[str, str]]
    last_phase: str

    @classmethod
    def between(cls, old: Weights, new: Weights, base_votes: Sequence[Rule]) -> "PackChanges":
        changed = new.changed_from(old)
        weights = {name: weight for name, weight in changed.votes.items() if old.votes[name]}
        rules = [as_keys(rule, new.votes[rule.id]) for rule in base_votes if new.votes[rule.id]]
        return cls(old, weights, changed.margins, rules, list(old.margins)[-1])

    def as_pack(self, parent: str) -> str:
        """Return the YAML of a pack that extends `parent` with the changes."""
        lines = ["# Written by `ner-rules fit`. Whatever is not named here is as in the parent."]
        lines += ["version: 1", f"extends: {flow(parent)}"]
        if self.weights:
            lines += ["", "weights:"]
            lines += [f"  {flow(name)}: {new}  # was {self.old.votes[name]}" for name, new in self.weights.items()]
        if self.margins or self.rules:
            lines += ["", "phases:"]
        for name, old in self.old.margins.items():
            has_rules = self.rules and name == self.last_phase
            if name in self.margins or has_rules:
                lines.append(f"  - name: {flow(name)}")
            if name in self.margins:
                lines.append(f"    margin: {self.margins[name]}  # was {old}")
            if has_rules:
                lines.append("    rules:  # votes on every candidate that is left, for how common each label is")
                lines += [f"      - {flow(rule)}" for rule in self.rules]
        return "\n".join([*lines, ""])
