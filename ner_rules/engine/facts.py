"""The facts of a span (its concept id, normal form and attributes) as a rule's templates state them."""

from collections.abc import Mapping
from typing import Any

from ner_rules.engine.patterns.captures import Captures
from ner_rules.packs.model import Rule
from ner_rules.packs.templates import WHOLE, fill

_BOOLEANS = {"true": True, "false": False}


def stated_by(rule: Rule, text: str, captures: Mapping[str, str | list[str]]) -> dict[str, Any]:
    """Fill in a rule's templates for one match. A template that comes out empty states nothing."""
    fields = {WHOLE: text, **captures, **(captures.lookups if isinstance(captures, Captures) else {})}
    facts: dict[str, Any] = {}
    if concept := fill(rule.kb_id or "", fields):
        facts["kb_ids"] = (concept,)
    if name := fill(rule.kb_name or "", fields):
        facts["kb_name"] = name
    filled = {name: _BOOLEANS.get(template, fill(template, fields)) for name, template in rule.attributes.items()}
    return overlaid(facts, {"attributes": {name: value for name, value in filled.items() if value != ""}})


def overlaid(older: Mapping[str, Any], newer: Mapping[str, Any]) -> dict[str, Any]:
    """Return the facts of both, where the newer win. Attributes are merged one by one."""
    facts = {**older, **newer, "attributes": {**older.get("attributes", {}), **newer.get("attributes", {})}}
    return {name: fact for name, fact in facts.items() if fact}
