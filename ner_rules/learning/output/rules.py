"""A learned rule in the pack's own language."""

import re
from dataclasses import dataclass

from ner_rules.learning.induction.beam_search import OneOf
from ner_rules.learning.induction.clues import inside
from ner_rules.learning.induction.gold_arrays import Spans
from ner_rules.learning.induction.learner import Learned
from ner_rules.learning.induction.lexicons import Lexicon
from ner_rules.learning.induction.tagging import Judge
from ner_rules.learning.induction.templates import LEFT, RIGHT
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import entity, literal

_REFERENCE = re.compile(r'"(?:[^"\\]|\\.)*"|\$(\w+)')


@dataclass
class RuleDraft:
    """Of the `support` edits that it made, each on a fold that its lists had not seen, `mended` did good."""

    id: str
    action: str
    source: str | None  # the label that it starts from
    needs: set[str]  # every label that it tests
    label: str | None
    pattern: str
    support: int
    mended: Spans
    own_list: Lexicon | None
    example: str = ""

    @property
    def precision(self) -> float:
        return len(self.mended) / self.support

    @property
    def references(self) -> list[str]:
        return [name for name in _REFERENCE.findall(self.pattern) if name]


def draft_of(rule: Learned, judge: Judge, naming: Naming, most_inline: float = 4) -> RuleDraft:
    """More values than `most_inline` make a list of their own."""
    template = rule.sites.template
    label = judge.labels[rule.sites.label]
    source = judge.labels[rule.sites.source] if template.has_source else None
    target = "" if label == source else f"to {label}" if source else label
    name = naming.fresh(template.action, source or target, template.name, target if source else "")

    tests: dict[str, list[str]] = {slot: [] for slot in rule.sites.slots}
    own_list = None
    if listed := rule.conditions.one_of:
        values = sorted(listed.column.values[value] for value in listed.values)
        if listed.column.kind != "shape" and len(values) > most_inline:
            own_list = Lexicon(naming.list_name("for", name), f"For the rule {name}.", listed.column.kind, values)
        tests[listed.slot].append(f"${own_list.name}" if own_list else _choice(listed, values))
    for test in rule.conditions.tests:
        written = rule.tests[test.test]
        if not test.holds and written.startswith("len=.."):
            tests[test.slot].append(f"len={int(written.removeprefix('len=..')) + 1}..")
        else:
            tests[test.slot].append(written if test.holds else f"!{written}")
    slots = {slot: _conjunction(own) for slot, own in tests.items() if own}

    core = template.pattern.format(
        *(slots.get(str(number), "Any") for number in range(len(template.pieces))),
        entity=entity(source or label),
        inside=inside(source or label),
        names="$" + naming.list_name(label, "names"),
    ).replace(f"{inside(source or label)} & Any", inside(source or label))
    far_left, left, right, far_right = (slots.get(slot, "") for slot in (*LEFT, *RIGHT))
    parts = [far_left, left or "Any" * bool(far_left), core, right or "Any" * bool(far_right), far_right]
    pattern = " ".join(filter(None, parts))
    pattern = core[1:-1] if pattern == core and template.pattern[0] + template.pattern[-1] == "<>" else pattern
    own_label = None if template.action == "trim" else label
    mended = rule.sites.spans[rule.rows[rule.gains > 0]]
    tested = {rule.tests[test.test] for test in rule.conditions.tests}
    needs = {one for one in judge.labels if one == source or inside(one) in tested}
    support = int((rule.gains != 0).sum())
    return RuleDraft(name, template.action, source, needs, own_label, pattern, support, mended, own_list)


def _conjunction(tests: list[str]) -> str:
    required = [test for test in tests if not test.startswith("!")]
    return " & ".join([*(required or ["Any"]), *(test for test in tests if test.startswith("!"))])


def _choice(listed: OneOf, values: list[str]) -> str:
    if listed.column.kind == "ending":
        return f"/.+({'|'.join(values)})/i"
    options = [literal(value, True) if listed.column.kind == "word" else f"shape={literal(value)}" for value in values]
    return options[0] if len(options) == 1 else f"({' | '.join(options)})"
