"""Finds the rules that can never match. A rule that cannot be judged is not reported."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from ner_rules.errors import Message, suggest
from ner_rules.packs.model import Phase, Rule, Step, is_hidden, labels_made
from ner_rules.packs.pattern.nodes import (
    AllOf,
    AnyOf,
    Capture,
    Choice,
    Entity,
    Gap,
    Node,
    Pattern,
    Phrase,
    Range,
    Repeat,
    Series,
    Test,
    WordClass,
    walk,
)
from ner_rules.text.features import CLASSES, value_of
from ner_rules.text.folding import fold

# A word for each combination of classes that can occur.
_SPECIMENS = ("Ab", "AB", "ab", "aB", "3D", "12", "1.5", "1-2", ".", "$", "字", "אב", "Ⓐ", "ⓐ")


def can_be_empty(node: Node) -> bool:
    """Can the node match without taking any token?"""
    return _has_path(node, lambda test: False)


def _has_path(node: Node, usable: Callable[[Test], bool]) -> bool:
    """Can the node match with only the tests that are `usable`?"""
    match node:
        case Gap():
            return True
        case Series(items):
            return all(_has_path(item, usable) for item in items)
        case Choice(options):
            return any(_has_path(option, usable) for option in options)
        case Repeat(item, least):
            return least == 0 or _has_path(item, usable)
        case Capture(item):
            return _has_path(item, usable)
    return usable(node)


def can_hold(test: AllOf) -> bool:
    """Could any span pass all parts of the test? True unless they plainly contradict each other."""
    required, forbidden = _flatten(test)
    if not set(required).isdisjoint(forbidden):
        return False
    for feature in ("len", "value"):
        ranges = [part for part in required if isinstance(part, Range) and part.feature == feature]
        if ranges and max(part.low for part in ranges) > min(part.high for part in ranges):
            return False
    if not any(isinstance(part, WordClass | Range) for part in required):
        # A phrase or an entity may have several words, and then it is of no class at all.
        return len({_spelling(part) for part in required if isinstance(part, Phrase)}) < 2
    for literal in required:
        if isinstance(literal, Phrase) and not literal.ignore_case:
            return _verdict(test, "".join(fold(literal.text).split()), exact=True) is not False
    return any(_verdict(test, specimen, exact=False) is not False for specimen in _SPECIMENS)


def _spelling(phrase: Phrase) -> str:
    return "".join(fold(phrase.text).casefold().split())


def _flatten(test: AllOf) -> tuple[list[Test], list[Test]]:
    """Return the required and the forbidden tests, with nested conjunctions opened."""
    required, forbidden = [], list(test.forbidden)
    for part in test.required:
        part_required, part_forbidden = _flatten(part) if isinstance(part, AllOf) else ([part], [])
        required += part_required
        forbidden += part_forbidden
    return required, forbidden


def _verdict(test: Test, word: str, exact: bool) -> bool | None:
    """Does `word` pass the test? Unless `exact`, it stands for any word of its classes. None means that it depends."""
    match test:
        case WordClass(name) if name in CLASSES:
            return CLASSES[name](word)
        case Range("value", low, high):
            value = value_of(word)
            if exact:
                return value is not None and low <= value <= high
            return None if CLASSES["Num"](word) else False
        case Range("len", low, high) if exact:
            return low <= len(word) <= high
        case AnyOf(tests):
            verdicts = {_verdict(part, word, exact) for part in tests}
            if True in verdicts:
                return True
            return None if None in verdicts else False
        case AllOf(required, forbidden):
            verdicts = {_verdict(part, word, exact) for part in required}
            against = {_verdict(part, word, exact) for part in forbidden}
            if False in verdicts or True in against:
                return False
            return None if None in verdicts | against else True
    return None


def dead_rules(phases: Iterable[Phase], earlier: Iterable[str], unread: Iterable[str]) -> Iterator[Message]:
    """Yield a problem for each rule or step that depends on entities which cannot be there.

    `earlier` are the labels made before these phases, and `unread` the labels of rules that failed to load.
    """
    phases = list(phases)
    available = dict.fromkeys([*earlier, *unread])
    first_made = {label: phase.name for phase in reversed(phases) for label in labels_made(phase)}
    for phase in phases:
        # Votes come last, and see what the rest of their phase has found.
        rest = replace(phase, rules=tuple(rule for rule in phase.rules if not rule.weight), step=None)
        for_votes = available | dict.fromkeys(labels_made(rest))
        if phase.step:
            yield from _step_problems(phase.step, for_votes if phase.step.weight else available)
        for rule in phase.rules:
            known = for_votes if rule.weight else available
            missing = [node for node in rule.nodes() if isinstance(node, Entity) and node.label not in known]
            for entity in missing:
                label = entity.label
                if label in first_made:
                    hint = f"it is first made in phase {first_made[label]}, so move this rule to a later phase"
                else:
                    hint = suggest(label, [*available, *CLASSES], f'write "{label}" for the word itself')
                assert entity.site is not None
                yield entity.site.problem(f"no earlier phase makes the label {label}; {hint}")
            if rule.weight and not any(map(is_hidden, known)):
                yield _no_candidates(rule)
            elif not missing and not rule.weight:
                yield from _action_problems(rule, bool(available))
        available.update(dict.fromkeys(labels_made(phase)))


def _no_candidates(voter: Rule | Step) -> Message:
    return Message(f"{voter.name} has nothing to vote on; find candidates with a label such as _NAME", voter.where)


def _step_problems(step: Step, known: Collection[str]) -> Iterator[Message]:
    for label in step.labels:
        if label not in known:
            hint = suggest(label, known, "move this step later")
            yield Message(f"no earlier phase makes the label {label}; {hint}", step.where)
    if step.weight and not any(map(is_hidden, known)):
        yield _no_candidates(step)
    elif not known and not step.labels and not step.label and not step.traits.only_annotates:
        yield Message(f"{step.kind} has no entities to start from; move it after a phase that finds some", step.where)


def _action_problems(rule: Rule, entities_exist: bool) -> Iterator[Message]:
    if rule.action in ("relabel", "extend", "trim") and not entities_exist:
        yield Message(f"{rule.id} has nothing to {rule.action}; move it after a phase that finds entities", rule.where)
    if rule.action == "add" and isinstance(rule.pattern, Pattern) and not _has_path(rule.pattern.entity, _fits_free):
        site = next(node.site for node in walk(rule.pattern.entity) if isinstance(node, Entity) and node.site)
        yield site.problem(
            "add matches only tokens that no entity holds; did you mean action: extend or relabel, "
            "or this as context, outside < >?"
        )


def _fits_free(test: Test) -> bool:
    """Can the test match tokens that no entity holds?"""
    match test:
        case AnyOf(tests):
            return any(map(_fits_free, tests))
        case AllOf(required):
            return all(map(_fits_free, required))
    return not isinstance(test, Entity)
