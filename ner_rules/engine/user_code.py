"""Gives each rule the validator and the value parser that it names: the user's own, or else a built-in one."""

from collections.abc import Callable, Iterator
from typing import Any

from ner_rules.errors import Message, PackError, option, suggest
from ner_rules.packs.model import Pack, Rule
from ner_rules.packs.plugins import Kind, guarded
from ner_rules.text.checksums import CHECKS
from ner_rules.values import PARSERS


def validator_of(rule: Rule, pack: Pack) -> Callable[[str], object] | None:
    """Return the function that checks the text of a rule's match, if it has any."""
    return _users_function("validator", rule.validate, rule, pack) or CHECKS.get(rule.validate or "")


def users_parser_of(rule: Rule, pack: Pack) -> Callable[[Any], Any] | None:
    """Return the user's function from a rule's span to its value, if the rule names one."""
    return _users_function("parser", rule.value, rule, pack)


def _users_function(kind: Kind, name: str | None, rule: Rule, pack: Pack) -> Callable[[Any], Any] | None:
    function = pack.functions.find(kind, name) if name and pack.functions else None
    return function and guarded(function, f"the {kind} {name} of rule {rule.id}", rule.where)


def check_names(pack: Pack) -> None:
    """Raise a PackError for the rules that name a validator or parser that is neither built in nor given."""
    if problems := list(_unknown_names(pack)):
        raise PackError(*problems)


def _unknown_names(pack: Pack) -> Iterator[Message]:
    for rule in pack.rules:
        uses: list[tuple[Kind, str, str | None, list[str]]] = [
            ("validator", "validate", rule.validate, list(CHECKS)),
            ("parser", "value", rule.value, list(PARSERS)),
        ]
        for kind, key, name, built_in in uses:
            if name and name not in built_in and not _users_function(kind, name, rule, pack):
                known = [*built_in, *(pack.functions.names(kind) if pack.functions else ())]
                otherwise = (
                    f"choose from {', '.join(built_in)}, or give a function of your own with {option(kind + 's')}"
                )
                yield Message(f"{key} cannot be {name}; {suggest(name, known, otherwise)}", rule.where)
