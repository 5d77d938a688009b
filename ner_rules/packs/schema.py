"""One pack file as it is written: its keys checked and its values converted, but no name resolved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.errors import InputError, Location, PackError, excerpt, suggest
from ner_rules.formats.files import read_text
from ner_rules.packs import yamltree
from ner_rules.packs.model import ACTIONS, CASES, EDGES
from ner_rules.packs.yamltree import Fields, Items, Scalar, Tree
from ner_rules.text.checksums import CHECKS

VERSION = 1

_PACK_KEYS = (
    *("version", "description", "extends", "include", "disable"),
    *("spacy_model", "no_break_after", "gazetteers", "macros", "phases"),
)
_GAZETTEER_KEYS = ("file", "entries", "label", "priority", "phase", "case", "fold_accents", "edges")
_PHASE_KEYS = ("name", "before", "rules")
_RULE_KEYS = ("id", "label", "action", "priority", "pattern", "regex", "validate", "examples", "counterexamples")
_NOT_IN_THIS_RELEASE = ("step", "stem", "fuzzy")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class GazetteerSpec:
    where: Location
    file: Scalar | None
    entries: list[Scalar]
    label: str | None
    priority: int
    phase: Scalar | None
    case: str
    fold_accents: bool
    edges: str | None
    disabled: bool = False


@dataclass(frozen=True)
class RuleSpec:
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


@dataclass
class PhaseSpec:
    where: Location
    name: str
    before: Scalar | None = None
    rules: list[RuleSpec] = field(default_factory=list)


@dataclass
class PackSpec:
    files: list[str] = field(default_factory=list)
    extends: Scalar | None = None
    include: list[Scalar] = field(default_factory=list)
    disable: list[Scalar] = field(default_factory=list)
    spacy_model: str | None = None
    no_break_after: list[str] = field(default_factory=list)
    names: dict[str, GazetteerSpec | Scalar] = field(default_factory=dict)  # a Scalar is a macro
    phases: list[PhaseSpec] = field(default_factory=list)


class _Reader:
    """Typed access to a mapping. A mistake is noted and a default returned, so that all of them show."""

    def __init__(self, tree: Tree, what: str, keys: Sequence[str] | None, problems: list[str]) -> None:
        self.where = tree.where
        self.what = what
        self.problems = problems
        self.values: dict[str, Tree] = {}
        self.misspelt = not isinstance(tree, Fields)
        if not isinstance(tree, Fields):
            example = f"{keys[0]}: ..." if keys else "name: ..."
            problems.append(f"{tree.where}: {what} must be a mapping, with keys such as `{example}`")
            return
        for key, value in tree.values.items():
            if keys is not None and key not in keys:
                hint = "this release does not have it" if key in _NOT_IN_THIS_RELEASE else suggest(key, keys)
                problems.append(f"{tree.keys[key]}: unknown key {key} in {what}; {hint}")
                self.misspelt = True
            elif keys is None or not (isinstance(value, Scalar) and not value.text.strip()):
                self.values[key] = value

    def lacks(self, what: str) -> None:
        """Report something missing, unless a misspelt key has already explained it."""
        if not self.misspelt:
            self.problems.append(f"{self.where}: {self.what} needs {what}")

    def scalar(self, key: str) -> Scalar | None:
        value = self.values.get(key)
        return None if value is None else self._as_scalar(value, key)

    def text(self, key: str) -> str | None:
        scalar = self.scalar(key)
        return scalar.text.strip() if scalar else None

    def option(self, key: str, options: Sequence[str]) -> str | None:
        text = self.text(key)
        if text is None or text.lower() in options:
            return text and text.lower()
        self.problems.append(f"{self.values[key].where}: {key} cannot be {text}; {suggest(text, options)}")
        return None

    def integer(self, key: str, default: int = 0) -> int:
        text = self.text(key)
        if text is None or re.fullmatch(r"[-+]?\d{1,9}(\.0)?", text):
            return int(float(text or default))
        self.problems.append(f"{self.values[key].where}: {key} must be a whole number, not {excerpt(text)}")
        return default

    def trees(self, key: str) -> list[Tree]:
        value = self.values.get(key)
        return [] if value is None else value.items if isinstance(value, Items) else [value]

    def scalars(self, key: str) -> list[Scalar]:
        return [scalar for tree in self.trees(key) if (scalar := self._as_scalar(tree, key))]

    def lines(self, key: str) -> list[Scalar]:
        """Return each line of a string, or of a list of strings."""
        return [
            Scalar(Location(scalar.where.file, scalar.where.line + number * scalar.is_block), line.strip())
            for scalar in self.scalars(key)
            for number, line in enumerate(scalar.text.split("\n"))
            if line.strip()
        ]

    def named(self, key: str) -> dict[str, Tree]:
        return _Reader(self.values[key], key, None, self.problems).values if key in self.values else {}

    def _as_scalar(self, tree: Tree, key: str) -> Scalar | None:
        if isinstance(tree, Scalar):
            return tree
        self.problems.append(
            f"{tree.where}: {key} takes text here; quote a value that starts with [ or {{ or holds `: `"
        )
        self.misspelt = True
        return None


def read_spec(path: Path, problems: list[str]) -> PackSpec:
    try:
        tree = yamltree.parse(read_text(path), str(path), problems)
    except InputError as error:
        raise PackError(str(error)) from None
    if tree is None:
        raise PackError(f"{path}: the file is empty; `ner-rules init` writes a pack to start from")
    _check_version(tree)
    pack = _Reader(tree, "a pack", _PACK_KEYS, problems)
    spec = PackSpec(
        files=[str(path)],
        extends=pack.scalar("extends"),
        include=pack.lines("include"),
        disable=pack.lines("disable"),
        spacy_model=pack.text("spacy_model"),
        no_break_after=[word.text.removesuffix(".") for word in pack.lines("no_break_after")],
        names={name: _gazetteer(name, tree, problems) for name, tree in pack.named("gazetteers").items()},
        phases=[_phase(tree, problems) for tree in pack.trees("phases")],
    )
    for name, body in pack.named("macros").items():
        if not isinstance(body, Scalar):
            problems.append(f"{body.where}: a macro is a pattern, such as (a | b); a list goes under gazetteers")
            body = Scalar(body.where, "Any")
        if name in spec.names:
            problems.append(f"{body.where}: {name} is a gazetteer already; they share names with macros")
        spec.names.setdefault(name, body)
    return spec


def _check_version(tree: Tree) -> None:
    version = tree.values.get("version") if isinstance(tree, Fields) else None
    if version is not None and not (isinstance(version, Scalar) and version.text in ("1", "1.0")):
        written = version.text if isinstance(version, Scalar) else "unreadable"
        raise PackError(
            f"{version.where}: the pack's language version is {written}, and this release reads {VERSION}; "
            f"upgrade ner-rules, or write `version: {VERSION}`"
        )


def _gazetteer(name: str, tree: Tree, problems: list[str]) -> GazetteerSpec:
    fields = _Reader(tree, f"gazetteer {name}", _GAZETTEER_KEYS, problems)
    file, entries = fields.scalar("file"), fields.lines("entries")
    if file and "entries" in fields.values:
        problems.append(f"{tree.where}: gazetteer {name} has both a file and entries; make it two gazetteers")
    elif not file and not entries:
        fields.lacks("a file or some entries; an empty list can never match")
    return GazetteerSpec(
        where=tree.where,
        file=file,
        entries=entries,
        label=fields.text("label"),
        priority=fields.integer("priority"),
        phase=fields.scalar("phase"),
        case=fields.option("case", CASES) or "exact",
        fold_accents=_BOOLEANS[fields.option("fold_accents", list(_BOOLEANS)) or "false"],
        edges=fields.option("edges", EDGES),
    )


def _phase(tree: Tree, problems: list[str]) -> PhaseSpec:
    fields = _Reader(tree, "a phase", _PHASE_KEYS, problems)
    if not (name := fields.text("name")):
        fields.lacks("a name")
    rules = [_rule(rule, problems) for rule in fields.trees("rules")]
    return PhaseSpec(tree.where, name or f"at {tree.where}", fields.scalar("before"), rules)


def _rule(tree: Tree, problems: list[str]) -> RuleSpec:
    fields = _Reader(tree, "a rule", _RULE_KEYS, problems)
    rule = RuleSpec(
        where=tree.where,
        id=fields.text("id") or f"at {tree.where}",
        label=fields.text("label"),
        action=fields.option("action", ACTIONS) if "action" in fields.values else "add",
        priority=fields.integer("priority"),
        pattern=fields.scalar("pattern"),
        regex=fields.scalar("regex"),
        validate=fields.option("validate", list(CHECKS)),
        examples=fields.lines("examples"),
        counterexamples=fields.lines("counterexamples"),
    )
    if "id" not in fields.values:
        fields.lacks("an id, which names it in results and reports")
    if rule.pattern and rule.regex:
        problems.append(f"{tree.where}: rule {rule.id} has both a pattern and a regex; make it two rules")
    elif not rule.pattern and not rule.regex:
        fields.lacks("a pattern or a regex")
    if rule.action in ("add", "relabel") and not rule.label:
        fields.lacks(f"a label to {'give' if rule.action == 'add' else 'change to'}")
    return rule
