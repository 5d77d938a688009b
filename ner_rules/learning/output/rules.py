"""Writes a learned rule in the pattern language."""

import re
from dataclasses import dataclass

import numpy as np

from ner_rules.learning.induction.beam_search import OneOf
from ner_rules.learning.induction.clues import inside
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.learning.induction.learner import Learned
from ner_rules.learning.induction.tagging import Objective
from ner_rules.learning.induction.templates import LEFT, RIGHT
from ner_rules.learning.induction.word_classes import WordClass
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import entity, literal
from ner_rules.text.features import CLASSES

_REFERENCE = re.compile(r'"(?:[^"\\]|\\.)*"|\$(\w+)')


@dataclass
class RuleDraft:
    """A learned rule as the pack will hold it.

    Attributes:
        support: the number of its edits or votes in the gold, each on a fold that its gazetteers had not seen; or 0
            for a rule that only handles candidates.
        mended: the spans of the edits that corrected an error, or of the votes that were right.
        word_class: the words or endings that only this rule uses, if they are too many for the pattern.
    """

    id: str
    action: str
    source: str | None  # the label that it starts from
    needs: set[str]  # every label that it tests
    label: str | None
    pattern: str
    support: int
    mended: Spans
    word_class: WordClass | None
    weight: int = 0
    priority: int = 0
    example: str = ""

    @property
    def precision(self) -> float:
        return len(self.mended) / self.support

    @property
    def references(self) -> list[str]:
        """The names that the pattern refers to with `$`."""
        return [name for name in _REFERENCE.findall(self.pattern) if name]


def draft_of(rule: Learned, judge: Objective, naming: Naming, most_inline: float = 4) -> RuleDraft:
    """Give a learned rule an id and a pattern. A set of over `most_inline` values becomes a named word class."""
    template = rule.sites.template
    label = judge.labels[rule.sites.label]
    source = judge.labels[rule.sites.source] if template.has_source else None
    target = f"to {label}" if source else label
    if label == source:
        target = ""
    name = naming.fresh(template.action, source or target, template.name, target if source else "")

    tests: dict[str, list[str]] = {slot: [] for slot in rule.sites.slots}
    word_class = None
    if one_of := rule.conditions.one_of:
        values = sorted(one_of.column.values[value] for value in one_of.values)
        if one_of.column.kind != "shape" and len(values) > most_inline:
            word_class = WordClass(
                naming.gazetteer_name("for", name), f"For the rule {name}.", one_of.column.kind, values
            )
        tests[one_of.slot].append(f"${word_class.name}" if word_class else _choice(one_of, values))
    for test in rule.conditions.tests:
        written = rule.tests[test.test]
        tests[test.slot].append(written if test.holds else f"!{written}")
    for number, piece in enumerate(template.pieces):
        slot = str(number)
        if piece in ("word", "head", "tail") and _must_exclude_punctuation(rule, slot, tests[slot], judge.sample):
            tests[slot].append("!Punct")
    slots = {slot: conjunction(slot_tests) for slot, slot_tests in tests.items() if slot_tests}

    core = template.pattern.format(
        *(slots.get(str(number), "Any") for number in range(len(template.pieces))),
        entity=entity(source or label),
        inside=inside(source or label),
        names="$" + naming.gazetteer_name(label, "names"),
    ).replace(f"{inside(source or label)} & Any", inside(source or label))
    far_left, left, right, far_right = (slots.get(slot, "") for slot in (*LEFT, *RIGHT))
    if far_left and not left:
        left = "Any"
    if far_right and not right:
        right = "Any"
    pattern = " ".join(filter(None, [far_left, left, core, right, far_right]))
    if pattern == core and template.pattern.startswith("<") and template.pattern.endswith(">"):
        pattern = core[1:-1]  # without context, the entity needs no brackets
    new_label = None if template.action == "trim" else label
    mended = rule.sites.spans[rule.rows[rule.gains > 0]]
    tested = {rule.tests[test.test] for test in rule.conditions.tests}
    needs = {needed for needed in judge.labels if needed == source or inside(needed) in tested}
    support = int((rule.gains != 0).sum())
    return RuleDraft(name, template.action, source, needs, new_label, pattern, support, mended, word_class)


def _must_exclude_punctuation(rule: Learned, slot: str, tests: list[str], sample: GoldArrays) -> bool:
    """Return whether punctuation could pass a slot's tests, although the rule matched none there in the gold."""
    if "!Punct" in tests or not all(test.startswith(("!", "len=", "First")) for test in tests):
        return False
    matched = np.unique(sample.spelling[rule.sites.slots[slot][rule.rows]])
    return not any(CLASSES["Punct"](sample.spellings[spelling]) for spelling in matched)


def conjunction(tests: list[str]) -> str:
    """Return the pattern for a word that passes all the tests, and fails those that start with `!`."""
    tests = [re.sub(r"^!len=\.\.(\d+)$", lambda found: f"len={int(found[1]) + 1}..", test) for test in tests]
    required = [test for test in tests if not test.startswith("!")]
    return " & ".join([*(required or ["Any"]), *(test for test in tests if test.startswith("!"))])


def _choice(one_of: OneOf, values: list[str]) -> str:
    if one_of.column.kind == "ending":
        return f"/.+({'|'.join(values)})/i"
    options = [literal(value, True) if one_of.column.kind == "word" else f"shape={literal(value)}" for value in values]
    return options[0] if len(options) == 1 else f"({' | '.join(options)})"
