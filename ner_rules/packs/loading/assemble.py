"""Merges a pack's files into one: `include` adds fragments, `extends` overrides a parent."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from ner_rules.errors import Location, Message, PackError, suggest
from ner_rules.packs.loading.specs import GazetteerSpec, PackSpec, PhaseSpec, RuleSpec, read_spec
from ner_rules.packs.loading.yaml_tree import Scalar
from ner_rules.packs.locate import PackFileError, beside, find_pack, neighbours, pack_error, unusable_files
from ner_rules.packs.model import CORRECTIONS, GAZETTEERS_PHASE
from ner_rules.text.language import ENGLISH

_MAX_DEPTH = 30


def assemble(path: Path, problems: list[Message], chain: tuple[Path, ...] = ()) -> PackSpec:
    """Return a pack file merged with the files that it includes and the pack that it extends.

    Mistakes are added to `problems`. A file that cannot be read at all raises a PackError instead, since other mistakes
    would follow from it. `chain` holds the files that led to `path`.
    """
    fragments = _fragments(path, problems, chain, set())
    main_file = fragments[-1]
    for fragment in fragments[:-1]:
        if fragment.extends:
            problems.append(Message(f"an included file cannot extend; move this to {path}", fragment.extends.where))
    pack = _union(fragments, problems)
    if main_file.extends:
        try:
            parent_path = find_pack(main_file.extends.text, path.parent)
        except PackError as error:
            raise pack_error([error.message.within(main_file.extends.where)], unusable_files(error)) from None
        _refuse_cycle(parent_path, main_file.extends, (*chain, path))
        pack = _override(assemble(parent_path, problems, (*chain, path)), pack, problems)
    _place_phases(pack, problems)
    has_unplaced_gazetteers = any(
        isinstance(definition, GazetteerSpec) and not definition.phase for definition in pack.names.values()
    )
    if not pack.phases or (pack.phases[0].name == CORRECTIONS and has_unplaced_gazetteers):
        pack.phases.insert(0, PhaseSpec(Location(str(path)), GAZETTEERS_PHASE))
    _forget_retired(pack)
    _check_weights(pack, problems)
    _disable(pack, problems)
    if not chain:  # only now, so that a child can switch on a vote that its parent switched off
        _apply_weights(pack)
    return pack


def own_files(path: Path) -> list[Path]:
    """Return the files that a pack file includes, in the order in which they merge, and then the file itself."""
    return [Path(fragment.files[0]) for fragment in _fragments(path, [], (), set())]


def _fragments(path: Path, problems: list[Message], chain: tuple[Path, ...], seen: set[Path]) -> list[PackSpec]:
    """Return the specs of the files that `path` includes, each once, and then the spec of `path` itself."""
    spec = read_spec(path, problems)
    fragments = []
    fatal_problems: list[Message] = []
    unusable: list[Path] = []
    for name in spec.include:
        included = beside(path.parent, name.text)
        try:
            if not included.is_file():
                hint = suggest(included.name, neighbours(included), "paths are relative to this file")
                raise PackFileError(Message(f"there is no file {included}; {hint}", name.where), files=[included])
            _refuse_cycle(included, name, (*chain, path))
            if included.resolve() not in seen:
                seen.add(included.resolve())
                fragments += _fragments(included, problems, (*chain, path), seen)
        except PackError as error:
            fatal_problems += error.problems
            unusable += unusable_files(error)
    if fatal_problems:
        raise pack_error(fatal_problems, unusable)
    return [*fragments, spec]


def _refuse_cycle(path: Path, name: Scalar, chain: tuple[Path, ...]) -> None:
    if path.resolve() in [link.resolve() for link in chain]:
        cycle = " -> ".join(link.name for link in (*chain, path))
        raise PackError(Message(f"these files form a cycle: {cycle}; remove one link", name.where))
    if len(chain) > _MAX_DEPTH:
        raise PackError(Message(f"include and extends go over {_MAX_DEPTH} files deep; flatten them", name.where))


def _union(fragments: list[PackSpec], problems: list[Message]) -> PackSpec:
    """Merge files of equal rank. Phases of the same name merge, and a name or id defined twice is a problem."""
    pack = PackSpec()
    phases: dict[str, PhaseSpec] = {}
    rules: dict[str, RuleSpec] = {}
    for fragment in fragments:
        pack.files += fragment.files
        pack.disable += fragment.disable
        pack.retired += fragment.retired
        pack.no_break_after += fragment.no_break_after
        pack.language = fragment.language or pack.language
        pack.spacy_model = fragment.spacy_model or pack.spacy_model
        pack.conventions |= fragment.conventions
        pack.line_breaks = fragment.line_breaks or pack.line_breaks
        for name, weight in fragment.weights.items():
            if (earlier_weight := pack.weights.setdefault(name, weight)) is not weight:
                problems.append(
                    Message(f"{name} has a new weight already, at {earlier_weight.where}; remove one", weight.where)
                )
        for name, definition in fragment.names.items():
            if (first := pack.names.setdefault(name, definition)) is not definition:
                problems.append(Message(f"${name} is defined already, at {first.where}; rename one", definition.where))
        for index, phase in enumerate(fragment.phases):
            if phase.name in (earlier.name for earlier in fragment.phases[:index]):
                problems.append(
                    Message(f"this file has a phase {phase.name} already; rename or merge them", phase.where)
                )
            merged = phases.setdefault(phase.name, PhaseSpec(phase.where, phase.name))
            merged.before = phase.before or merged.before
            merged.rules += phase.rules
            if merged.step and phase.step:
                problems.append(
                    Message(f"phase {phase.name} has a step already, at {merged.step.where}; add a phase", phase.where)
                )
            _take_settings(merged, phase)
            for rule in phase.rules:
                if (twin := rules.setdefault(rule.id, rule)) is not rule:
                    problems.append(Message(f"the id {rule.id} is taken, at {twin.where}; rename one", rule.where))
    pack.phases = [phases[name] for name in _phase_order(fragments)]
    return pack


def _take_settings(phase: PhaseSpec, later: PhaseSpec) -> None:
    phase.step = later.step or phase.step
    phase.margin = phase.margin if later.margin is None else later.margin


def _phase_order(fragments: list[PackSpec]) -> list[str]:
    """Return the phases' names in order of first mention, as far as that keeps the order within each file.

    Where files disagree, the including file, which comes last, decides.
    """
    waiting = list(dict.fromkeys(phase.name for fragment in fragments for phase in fragment.phases))
    follows = [{later.name: earlier.name for earlier, later in pairwise(fragment.phases)} for fragment in fragments]
    order = []
    while waiting:
        ready = [name for name in waiting if not any(before.get(name) in waiting for before in follows)]
        if ready:
            order.append(ready[0])
            waiting.remove(ready[0])
        else:
            del follows[0]
    return order


def _override(parent: PackSpec, child: PackSpec, problems: list[Message]) -> PackSpec:
    """Merge a child pack into its parent. The child's rules, gazetteers and macros replace those of the same name."""
    # The parent's gazetteers stay in the parent's first phase, even if the child puts a phase before that.
    for name, definition in parent.names.items():
        if isinstance(definition, GazetteerSpec) and not definition.phase:
            parent.names[name] = replace(definition, phase=Scalar(definition.where, parent.phases[0].name))
    if child.language and child.language.text != (parent.language.text if parent.language else ENGLISH):
        _drop_examples(parent)
    inherited = {phase.name: phase for phase in parent.phases}
    replaced = {rule.id for phase in child.phases for rule in phase.rules}
    redefined = replaced | {phase.name for phase in child.phases if phase.step}
    weights = {name: weight for name, weight in parent.weights.items() if name not in redefined}
    additions = {phase.name: {rule.id: rule for rule in phase.rules} for phase in child.phases}
    for phase in parent.phases:
        # A replacement keeps its place among the rules, unless it has moved to another phase.
        added = additions.get(phase.name, {})
        kept = {rule.id: rule for rule in phase.rules if rule.id in added or rule.id not in replaced}
        phase.rules = list((kept | added).values())
        phase.before = None
    for phase in child.phases:
        if phase.name not in inherited:
            parent.phases.append(phase)
            continue
        _take_settings(inherited[phase.name], phase)
        if phase.before:
            problems.append(
                Message(f"the parent has placed {phase.name}; only a new phase can move", phase.before.where)
            )
    return PackSpec(
        files=parent.files + child.files,
        disable=child.disable,
        retired=parent.retired + child.retired,
        weights=weights | child.weights,
        language=child.language or parent.language,
        spacy_model=child.spacy_model or parent.spacy_model,
        conventions=parent.conventions | child.conventions,
        line_breaks=child.line_breaks or parent.line_breaks,
        no_break_after=parent.no_break_after + child.no_break_after,
        names=parent.names | child.names,
        phases=parent.phases,
    )


def _drop_examples(pack: PackSpec) -> None:
    """Remove a parent's examples, which do not hold in another language."""
    for phase in pack.phases:
        phase.rules = [replace(rule, examples=[], counterexamples=[]) for rule in phase.rules]


def _place_phases(pack: PackSpec, problems: list[Message]) -> None:
    """Move each phase that has `before` in front of the phase that it names."""
    for phase in [phase for phase in pack.phases if phase.before]:
        assert phase.before is not None
        others = [other for other in pack.phases if other is not phase]
        names = [other.name for other in others]
        if phase.before.text in names:
            others.insert(names.index(phase.before.text), phase)
            pack.phases = others
        else:
            hint = suggest(phase.before.text, names) if names else "remove `before`"
            problems.append(Message(f"there is no other phase {phase.before.text}; {hint}", phase.before.where))


def _forget_retired(pack: PackSpec) -> None:
    """Take the ids of retired rules out of `disable` and `weights`, unless a rule has the id again."""
    gone = {name.text for name in pack.retired} - {rule.id for phase in pack.phases for rule in phase.rules}
    pack.disable = [name for name in pack.disable if name.text not in gone]
    pack.weights = {name: weight for name, weight in pack.weights.items() if name not in gone}


def _disable(pack: PackSpec, problems: list[Message]) -> None:
    """Remove the rules and steps named in `disable`. A disabled gazetteer stops tagging, but patterns may test it."""
    ids = [rule.id for phase in pack.phases for rule in phase.rules]
    ids += [phase.name for phase in pack.phases if phase.step]
    gazetteers = {name: spec for name, spec in pack.names.items() if isinstance(spec, GazetteerSpec)}
    for name in pack.disable:
        if name.text in gazetteers:
            pack.names[name.text] = replace(gazetteers[name.text], disabled=True)
        elif name.text not in ids:
            hint = suggest(name.text, [*ids, *gazetteers], "remove it from `disable`")
            problems.append(Message(f"no rule has the id {name.text}; {hint}", name.where))
    disabled = {name.text for name in pack.disable}
    pack.weights = {name: weight for name, weight in pack.weights.items() if name not in disabled}
    for phase in pack.phases:
        phase.rules = [rule for rule in phase.rules if rule.id not in disabled]
        phase.step = None if phase.name in disabled else phase.step


def _check_weights(pack: PackSpec, problems: list[Message]) -> None:
    """Report and drop each item of `weights` that does not name exactly one vote."""
    sources = [(rule.id, rule.weight) for phase in pack.phases for rule in phase.rules]
    sources += [(phase.name, phase.step.weight) for phase in pack.phases if phase.step]
    votes = [name for name, weight in sources if weight]
    for name, item in list(pack.weights.items()):
        if votes.count(name) == 1:
            continue
        if name in votes:
            problem = f"{name} is both a rule and the phase of a step; rename one"
        elif name in dict(sources):
            problem = f"{name} has no weight, so it casts no vote; remove it from `weights`"
        else:
            problem = f"no vote is named {name}; {suggest(name, votes, 'remove it from `weights`')}"
        problems.append(Message(problem, item.where))
        del pack.weights[name]


def _apply_weights(pack: PackSpec) -> None:
    """Give the votes named in `weights` their new weights, and remove those whose new weight is 0."""
    for phase in pack.phases:
        rules = []
        for rule in phase.rules:
            if not rule.weight or rule.id not in pack.weights:
                rules.append(rule)
            elif weight := pack.weights[rule.id].weight:
                rules.append(replace(rule, weight=weight))
        phase.rules = rules
        if phase.step and phase.step.weight and phase.name in pack.weights:
            weight = pack.weights[phase.name].weight
            phase.step = replace(phase.step, weight=weight) if weight else None
