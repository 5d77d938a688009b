"""Reads one pack file as it is written: checks its keys and converts its values, but resolves no name."""

from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.errors import InputError, Location, Message, PackError
from ner_rules.files.decoding import read_text
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.packs.keys import BOOLEANS, EDITS, GAZETTEER, MOST_WEIGHT, PACK, PHASE, RULE, VERSION
from ner_rules.packs.loading import yaml_tree
from ner_rules.packs.loading.fields import Reader
from ner_rules.packs.loading.yaml_tree import Fields, Scalar, Tree
from ner_rules.packs.model import Step
from ner_rules.packs.steps import STEPS
from ner_rules.text import stems
from ner_rules.values.conventions import Conventions

_STEP_KEYS = {name: (*kind.keys, *kind.options) for name, kind in STEPS.items()}


@dataclass(frozen=True)
class GazetteerSpec:
    """A gazetteer as it is declared, before its file is read."""

    where: Location
    file: Scalar | None
    entries: list[Scalar]
    from_language: tuple[str, ...]
    label: str | None
    priority: int
    phase: Scalar | None
    case: str | None
    fold_accents: bool
    edges: str | None
    stem: str | None
    fuzzy: int
    reorder: bool
    joined: bool
    read: ReadOptions
    disabled: bool = False


@dataclass(frozen=True)
class RuleSpec:
    """A rule as it is written, before its pattern is parsed."""

    where: Location
    id: str
    label: str | None
    action: str | None  # None where it is misspelt
    priority: int
    pattern: Scalar | None
    regex: Scalar | None
    validate: str | None
    examples: list[Scalar]
    counterexamples: list[Scalar]
    weight: int
    value: str | None
    overlapping: bool
    kb_id: Scalar | None
    kb_name: Scalar | None
    attributes: dict[str, Scalar]


@dataclass
class PhaseSpec:
    """A phase as it is written. Merging files changes it in place."""

    where: Location
    name: str
    before: Scalar | None = None
    rules: list[RuleSpec] = field(default_factory=list)
    step: Step | None = None
    margin: int | None = None


@dataclass(frozen=True)
class WeightSpec:
    """An item of `weights`, which gives a vote a new weight."""

    where: Location
    weight: int


@dataclass
class PackSpec:
    """The content of one pack file, or of several once they are merged."""

    files: list[str] = field(default_factory=list)
    extends: Scalar | None = None
    include: list[Scalar] = field(default_factory=list)
    disable: list[Scalar] = field(default_factory=list)
    retired: list[Scalar] = field(default_factory=list)
    weights: dict[str, WeightSpec] = field(default_factory=dict)
    language: Scalar | None = None
    spacy_model: str | None = None
    conventions: Conventions = field(default_factory=Conventions)
    line_breaks: str | None = None
    no_break_after: list[str] = field(default_factory=list)
    names: dict[str, GazetteerSpec | Scalar] = field(default_factory=dict)  # a Scalar is a macro
    phases: list[PhaseSpec] = field(default_factory=list)


def read_spec(path: Path, problems: list[Message]) -> PackSpec:
    """Read one pack file. Mistakes are added to `problems`; a file that cannot be read at all raises a PackError."""
    try:
        tree = yaml_tree.parse(read_text(path), str(path), problems)
    except InputError as error:
        raise PackError(error.message) from None
    if tree is None:
        raise PackError(Message("the file is empty; `ner-rules init` writes a pack to start from", path))
    _check_version(tree)
    pack = Reader(tree, "a pack", PACK, problems)
    spec = PackSpec(
        files=[str(path)],
        extends=pack.scalar("extends"),
        include=pack.lines("include"),
        disable=pack.lines("disable"),
        retired=pack.lines("retired"),
        weights=_new_weights(pack),
        language=pack.scalar("language"),
        spacy_model=pack.text("spacy_model"),
        conventions=Conventions(pack.option("date_order"), pack.option("decimal_mark")),
        line_breaks=pack.option("line_breaks"),
        no_break_after=[word.text.removesuffix(".") for word in pack.lines("no_break_after")],
        names={name: _gazetteer(name, tree, problems) for name, tree in pack.named("gazetteers").items()},
        phases=[_phase(tree, problems) for tree in pack.trees("phases")],
    )
    for name, body in pack.named("macros").items():
        if not isinstance(body, Scalar):
            problems.append(Message("a macro is a pattern, such as (a | b); a list goes under gazetteers", body.where))
            body = Scalar(body.where, "Any")
        if name in spec.names:
            problems.append(Message(f"{name} is a gazetteer already; they share names with macros", body.where))
        spec.names.setdefault(name, body)
    return spec


def _check_version(tree: Tree) -> None:
    version = tree.values.get("version") if isinstance(tree, Fields) else None
    if version is not None and not (isinstance(version, Scalar) and version.text in PACK["version"].options):
        written = version.text if isinstance(version, Scalar) else "unreadable"
        raise PackError(
            Message(
                f"the pack's language version is {written}, and this release reads {VERSION}; "
                f"upgrade ner-rules, or write `version: {VERSION}`",
                version.where,
            )
        )


def _gazetteer(name: str, tree: Tree, problems: list[Message]) -> GazetteerSpec:
    fields = Reader(tree, f"gazetteer {name}", GAZETTEER, problems)
    file, entries = fields.scalar("file"), fields.lines("entries")
    if file and "entries" in fields.values:
        problems.append(Message(f"gazetteer {name} has both a file and entries; make it two gazetteers", tree.where))
    elif file and "from_language" in fields.values:
        problems.append(Message(f"gazetteer {name} has both a file and from_language; make it two", tree.where))
    elif not file and not entries and "from_language" not in fields.values:
        fields.lacks("a file or some entries; an empty list can never match")
    return GazetteerSpec(
        where=tree.where,
        file=file,
        entries=entries,
        from_language=fields.options("from_language"),
        label=fields.text("label"),
        priority=fields.integer("priority"),
        phase=fields.scalar("phase"),
        case=fields.option("case") or None,
        fold_accents=BOOLEANS[fields.option("fold_accents") or "false"],
        edges=fields.option("edges"),
        read=_read_options(fields),
        stem=_stem(fields),
        fuzzy=EDITS[fields.option("fuzzy") or "0"],
        reorder=BOOLEANS[fields.option("reorder") or "false"],
        joined=BOOLEANS[fields.option("joined") or "false"],
    )


def _stem(fields: Reader) -> str | None:
    written = (fields.text("stem") or "false").lower()
    if written in BOOLEANS:
        return stems.USUAL if BOOLEANS[written] else None
    if written == stems.LIGHT:
        return written
    return fields.option("stem", [stems.LIGHT, *stems.languages()])


def _read_options(gazetteer: Reader) -> ReadOptions:
    if (tree := gazetteer.values.get("read")) is None:
        return ReadOptions()
    if "entries" in gazetteer.values:
        gazetteer.problems.append(Message(f"read says how a file is read, and {gazetteer.what} has none", tree.where))
    fields = Reader(tree, "read", GAZETTEER["read"].keys, gazetteer.problems)
    return ReadOptions.of({key: "+".join(scalar.text for scalar in fields.scalars(key)) for key in fields.values})


def _phase(tree: Tree, problems: list[Message]) -> PhaseSpec:
    fields = Reader(tree, "a phase", PHASE, problems)
    if not (name := fields.text("name")):
        fields.lacks("a name")
    rules = [_rule(rule, problems) for rule in fields.trees("rules")]
    name = name or f"at {tree.where}"
    margin = _bounded(fields, "margin", 0) if "margin" in fields.values else None
    return PhaseSpec(tree.where, name, fields.scalar("before"), rules, _step(fields, name), margin)


def _step(fields: Reader, name: str) -> Step | None:
    """Return the phase's step, if it has one. A key that this kind of step does not take is a mistake."""
    kind = fields.option("step")
    is_misspelt = "step" in fields.values and not kind
    for key, value in fields.values.items():
        takers = [step for step, keys in _STEP_KEYS.items() if key in keys]
        if takers and kind not in takers and not is_misspelt:
            fields.problems.append(Message(f"on a phase, {key} goes with the step {' or '.join(takers)}", value.where))
    if not kind:
        return None
    return Step(
        name,
        fields.where,
        kind,
        labels=tuple(line.text for line in fields.lines("labels")),
        label=fields.text("label") or STEPS[kind].default_label,
        weight=_weight(fields),
        options={
            key: fields.options(key) if option.choices else tuple(line.text for line in fields.lines(key))
            for key, option in STEPS[kind].options.items()
            if key in fields.values
        },
    )


def _bounded(fields: Reader, key: str, least: int) -> int:
    """Return a key's whole number, and report it unless it lies from `least` to `MOST_WEIGHT`."""
    number = fields.integer(key, 1)
    if not least <= number <= MOST_WEIGHT:
        fields.problems.append(Message(f"{key} must be from {least:,} to {MOST_WEIGHT:,}", fields.values[key].where))
    return number


def _weight(fields: Reader) -> int:
    if "weight" not in fields.values:
        return 0
    if not (weight := _bounded(fields, "weight", -MOST_WEIGHT)):
        fields.problems.append(Message("a weight of 0 counts for nothing; remove it", fields.values["weight"].where))
    return weight


def _new_weights(pack: Reader) -> dict[str, WeightSpec]:
    if "weights" not in pack.values:
        return {}
    fields = Reader(pack.values["weights"], "weights", None, pack.problems)
    for name, tree in fields.values.items():
        if isinstance(tree, Scalar) and not tree.text.strip():
            pack.problems.append(Message(f"{name} needs a weight, or 0 to switch it off", tree.where))
            fields.values[name] = Scalar(tree.where, "1")
    return {name: WeightSpec(tree.where, _bounded(fields, name, -MOST_WEIGHT)) for name, tree in fields.values.items()}


def _rule(tree: Tree, problems: list[Message]) -> RuleSpec:
    fields = Reader(tree, "a rule", RULE, problems)
    rule = RuleSpec(
        where=tree.where,
        id=fields.text("id") or f"at {tree.where}",
        label=fields.text("label"),
        action=fields.option("action") if "action" in fields.values else "add",
        priority=fields.integer("priority"),
        pattern=fields.scalar("pattern"),
        regex=fields.scalar("regex"),
        validate=fields.option("validate"),
        examples=fields.lines("examples"),
        counterexamples=fields.lines("counterexamples"),
        weight=_weight(fields),
        value=fields.option("value"),
        overlapping=BOOLEANS[fields.option("overlapping") or "false"],
        kb_id=fields.scalar("kb_id"),
        kb_name=fields.scalar("kb_name"),
        attributes=fields.named_scalars("attributes"),
    )
    if rule.action == "veto" and (rule.kb_id or rule.kb_name or rule.attributes):
        problems.append(Message(f"rule {rule.id} is a veto, so it has no spans to describe", tree.where))
    if rule.weight and (rule.action not in ("add", None) or rule.priority):
        problems.append(
            Message(f"rule {rule.id} has a weight, so it votes; remove its action and priority", tree.where)
        )
    if rule.overlapping and rule.regex:
        problems.append(
            Message(f"rule {rule.id} is a regex, whose hits never overlap; remove `overlapping`", tree.where)
        )
    if "id" not in fields.values:
        fields.lacks("an id, which names it in results and reports")
    if rule.pattern and rule.regex:
        problems.append(Message(f"rule {rule.id} has both a pattern and a regex; make it two rules", tree.where))
    elif not rule.pattern and not rule.regex:
        fields.lacks("a pattern or a regex")
    if rule.action in ("add", "relabel") and not rule.label:
        fields.lacks(f"a label to {'give' if rule.action == 'add' else 'change to'}")
    return rule
