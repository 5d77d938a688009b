"""Makes changed copies of a pack, and writes parts of patterns back in the pattern language."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from ner_rules.errors import Location, PackError, suggest
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import CORRECTIONS, Pack, Phase, Rule
from ner_rules.packs.pattern import atoms, nodes
from ner_rules.packs.pattern.lexer import PatternToken
from ner_rules.packs.pattern.nodes import InGazetteer, Parsed, Pattern, Test
from ner_rules.packs.pattern.parser import parse_pattern
from ner_rules.text.folding import one_line


def pattern_in(pack: Pack, source: str, where: Location) -> Pattern:
    """Parse a pattern with the pack's gazetteers, macros and labels in scope. Errors are reported at `where`."""

    def look_up(piece: PatternToken) -> Parsed:
        if piece.text[1:] not in pack.names:
            hint = suggest(piece.text, ["$" + name for name in pack.names]) if pack.names else "the pack defines none"
            raise PackError(piece.site.problem(f"unknown name {piece.text}; {hint}"))
        return pack.names[piece.text[1:]]

    pattern = parse_pattern(source, where, look_up)
    for node in pattern.nodes():
        if isinstance(node, nodes.Entity) and node.site and node.label not in pack.labels:
            hint = suggest(node.label, pack.labels, f'write "{node.label}" for the word itself')
            raise PackError(node.site.problem(f"the pack makes no label {node.label}; {hint}"))
    return pattern


def with_corrections(pack: Pack, rules: Iterable[Rule]) -> Pack:
    """Return the pack with rules added to its last phase, `corrections`, which is made if it is missing."""
    *earlier, last = pack.phases
    if last.name != CORRECTIONS:
        earlier, last = [*earlier, last], Phase(CORRECTIONS)
    return replace(pack, phases=(*earlier, replace(last, rules=(*last.rules, *rules))))


def with_gazetteers(pack: Pack, substitutes: Mapping[Gazetteer, Gazetteer]) -> Pack:
    """Return the pack with gazetteers replaced, both where they tag and where a pattern tests them."""

    def rebuilt(value: Any) -> Any:
        if isinstance(value, Gazetteer):
            return substitutes.get(value, value)
        if isinstance(value, tuple):
            return tuple(map(rebuilt, value))
        if isinstance(value, Pack | Phase | Rule | Pattern | _NESTING):
            return replace(value, **{field.name: rebuilt(getattr(value, field.name)) for field in fields(value)})
        return value

    changed: Pack = rebuilt(pack)
    return changed


_NESTING = InGazetteer | nodes.AnyOf | nodes.AllOf | nodes.Series | nodes.Choice | nodes.Repeat | nodes.Capture


def literal(text: str, ignore_case: bool = False) -> str:
    """Return the pattern that matches exactly this text, in quotes if it needs them."""
    if ignore_case and text.isascii() and text.isalpha():
        return text.lower()
    ignore_case = ignore_case and text.lower() != text.upper()
    return '"' + one_line(text).replace("\\", "\\\\").replace('"', '\\"') + ('"i' if ignore_case else '"')


def entity(label: str) -> str:
    """Return the pattern that matches an entity with this label."""
    is_bare = label.isascii() and label.isidentifier() and label.isupper() and label not in atoms.CLASS_NAMES
    return label if is_bare else f"label={label if label.isascii() and label.isalpha() else literal(label)}"


def spelt(test: Test, names: Mapping[str, Parsed]) -> str:
    """Return a test in the pattern language, or its macro's name if `names` has a macro for it."""
    if name := next((name for name, parsed in names.items() if parsed.node is test), None):
        return f"${name}"
    match test:
        case nodes.Phrase(text, ignore_case):
            return literal(text, ignore_case)
        case InGazetteer(gazetteer):
            return f"${gazetteer.name}"
        case nodes.WordClass(name):
            return name
        case nodes.Range(feature, low, high):
            return f"{feature}={low}" + ("" if high == low else f"..{'' if math.isinf(high) else int(high)}")
        case nodes.Feature(name, nodes.Regex(source, ignore_case)):
            flag = "i" if ignore_case else ""
            return f"{name}=/{source}/{flag}".removeprefix("text=")
        case nodes.Feature(name, nodes.Phrase(text)):
            return f"{name}={text if text.isalpha() else json.dumps(text)}"
        case nodes.OfChunk(inner):
            return spelt(inner, names)
        case nodes.Entity(label, inside):
            return f"inside={label}" if inside else entity(label)
        case nodes.AnyOf(tests):
            return f"({' | '.join(spelt(part, names) for part in tests)})"
    assert isinstance(test, nodes.AllOf)
    required = [spelt(part, names) for part in test.required]
    forbidden = ["!" + spelt(part, names) for part in test.forbidden]
    return " & ".join([*required, *forbidden])
