"""Every key that a pack may have, with what it takes. The loader and the JSON Schema both read these tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ner_rules.formats.dictionaries.options import KEYS
from ner_rules.packs.model import ACTIONS, CASES, EDGES, LINE_BREAKS
from ner_rules.packs.steps import STEPS
from ner_rules.text import stems
from ner_rules.text.checksums import CHECKS
from ner_rules.text.language import WORD_LISTS
from ner_rules.values import PARSERS
from ner_rules.values.conventions import DATE_ORDERS, DECIMAL_MARKS
from ner_rules.values.durations import TIME_UNITS
from ner_rules.values.vocabulary import GLOSSES

VERSION = 1
MOST_WEIGHT = 1_000_000  # so that sums fit in 32 bits
BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
EDITS = {"0": 0, "1": 1, "2": 2, **{word: 2 if is_on else 0 for word, is_on in BOOLEANS.items()}}


@dataclass(frozen=True)
class Key:
    """A key of a pack file, and the values that it takes.

    Attributes:
        about: its description, which editors show.
        count: "one" value, a list of "many", or a mapping of "named" values.
        options: the values allowed; empty for any text.
        is_open: whether other values are allowed too, which name the user's own functions.
        number: whether the value is a whole number.
        keys: the keys of the value, if that is a mapping.
    """

    about: str
    count: str = "one"
    options: Sequence[str] = ()
    is_open: bool = False
    number: bool = False
    keys: Mapping[str, "Key"] | None = None


RULE = {
    "id": Key("Names the rule in results and reports."),
    "label": Key("The entity's label. One that starts with _ is left out of the output."),
    "action": Key("What a match does. Default: add.", options=ACTIONS),
    "priority": Key("Of matches that overlap, the higher wins.", number=True),
    "weight": Key("Makes its matches votes on candidates.", number=True),
    "overlapping": Key("Lets all its matches compete, not only the leftmost-longest.", options=list(BOOLEANS)),
    "pattern": Key("A pattern over words, such as: $title <Cap+>"),
    "regex": Key("Instead of a pattern, a /regex/ over characters."),
    "validate": Key("Drops the matches that fail a check.", options=list(CHECKS), is_open=True),
    "value": Key("The parser that gives its spans a value.", options=list(PARSERS), is_open=True),
    "kb_id": Key("Its spans' concept id. {name} stands for a capture."),
    "kb_name": Key("Its spans' normal form. {name} stands for a capture."),
    "attributes": Key("Attributes for its spans. {name} stands for a capture.", "named"),
    "examples": Key("Lines in which it must propose exactly the [bracketed] spans.", "many"),
    "counterexamples": Key("Lines in which it must not propose the bracketed spans, or any.", "many"),
}
PHASE = {
    "name": Key("Phases of the same name in included or extended files merge."),
    "before": Key("Runs a new phase before the one named."),
    "rules": Key("They do not see each other's output.", "many", keys=RULE),
    "margin": Key("The lead that a label needs in the votes. Default: 1.", number=True),
    "step": Key("A look at the whole document.", options=list(STEPS)),
    "labels": Key("The entities that the step starts from.", "many"),
    "weight": Key("Makes the step vote, instead of labelling.", number=True),
    "label": Key("The label that common_words gives."),
    **{
        name: Key(option.about, "one" if option.is_single else "many", option.choices)
        for kind in STEPS.values()
        for name, option in kind.options.items()
    },
}
GAZETTEER = {
    "file": Key("A list, table or ontology, relative to this file."),
    "read": Key("How the file is read.", keys={key: Key("A reader's option.", "many") for key in KEYS}),
    "entries": Key("Instead of a file, the phrases themselves.", "many"),
    "from_language": Key(
        "Instead of a file, lists of the language, such as months.", "many", [*WORD_LISTS, *GLOSSES, *TIME_UNITS]
    ),
    "label": Key("Makes each hit an entity."),
    "priority": Key("Of matches that overlap, the higher wins.", number=True),
    "phase": Key("Where its hits compete. Default: the first phase."),
    "case": Key(
        "smart ignores case, except in short all-capital entries. Default: exact; for flashtext's files, ignore.",
        options=CASES,
    ),
    "fold_accents": Key("Lets Malmo match Malmö.", options=list(BOOLEANS)),
    "edges": Key("token allows mg in 10mg; word forbids it even in mg-free.", options=EDGES),
    "stem": Key("true for the language's own stemmer; light; or a Snowball language."),
    "fuzzy": Key("The most typing errors to allow.", options=list(EDITS)),
    "joined": Key("Takes a hyphen, a space and nothing for the same.", options=list(BOOLEANS)),
    "reorder": Key("Lets the words of an entry stand in any order.", options=list(BOOLEANS)),
}
PACK = {
    "version": Key("The version of the language.", options=[str(VERSION), f"{VERSION}.0"]),
    "description": Key("Free text."),
    "extends": Key("A parent pack, by path or shipped name."),
    "include": Key("Files to merge in.", "many"),
    "disable": Key("Rule ids, steps and gazetteers to switch off.", "many"),
    "retired": Key("Ids of rules that the pack once had, which its children may still name.", "many"),
    "weights": Key("New weights for votes, by rule id or by a step's phase. 0 switches one off.", "named", number=True),
    "language": Key("The text's language: a code such as de, or a language file. Default: en."),
    "spacy_model": Key("The model for pos, tag and lemma tests."),
    "no_break_after": Key("Abbreviations whose dot ends no sentence.", "many"),
    "date_order": Key("How to read 03/04/2022.", options=DATE_ORDERS),
    "decimal_mark": Key("How to read 1.234 and 1,234. Default: as the language does.", options=DECIMAL_MARKS),
    "line_breaks": Key("Whether a line break wraps prose or ends a line. Default: auto.", options=LINE_BREAKS),
    "gazetteers": Key("Word lists, which patterns name as $name.", "named", keys=GAZETTEER),
    "macros": Key("Parts of patterns, which others name as $name.", "named"),
    "phases": Key("They run in order.", "many", keys=PHASE),
}
_REQUIRED = {id(RULE): ["id"], id(PHASE): ["name"]}
# A pack reads every scalar as text, but an editor's YAML parser does not.
_SCALAR = {"type": ["string", "number", "boolean", "null"]}


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema with which an editor can check and complete a pack file."""
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A ner-rules pack, version {VERSION}"}
    schema: dict[str, Any] = head | _mapping(PACK)
    gazetteer = schema["properties"]["gazetteers"]["additionalProperties"]["properties"]
    gazetteer["stem"] |= _choice([stems.LIGHT, *stems.languages(), *BOOLEANS])
    return schema


def _mapping(keys: Mapping[str, Key]) -> dict[str, Any]:
    properties = {name: {"description": key.about, **_value(key)} for name, key in keys.items()}
    required = {"required": _REQUIRED[id(keys)]} if id(keys) in _REQUIRED else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **required}


def _value(key: Key) -> dict[str, Any]:
    if key.keys:
        single = _mapping(key.keys)
    elif key.is_open:
        single = {"type": "string", "examples": list(key.options)}
    elif key.options:
        single = _choice(key.options)
    elif key.number:
        single = {"type": ["integer", "string"], "pattern": r"^[-+]?\d+$"}
    else:
        single = dict(_SCALAR)
    if key.count == "named":
        return {"type": ["object", "null"], "additionalProperties": single}
    return {"anyOf": [{"type": "array", "items": single}, single, {"type": "null"}]} if key.count == "many" else single


def _choice(options: Sequence[str]) -> dict[str, Any]:
    """Return the schema for a set of options, with the numbers and booleans that YAML parsers make of them."""
    parsed: list[object] = [int(option) for option in options if option.isdecimal()]
    return {"enum": [*parsed, *([True, False] if "true" in options else []), *options]}
