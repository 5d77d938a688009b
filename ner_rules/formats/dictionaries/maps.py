"""Dictionaries in JSON or YAML: lists of phrases or records, and maps from labels, names or ids to those."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import yaml

from ner_rules.errors import InputError, Location, excerpt, warn
from ner_rules.formats.dictionaries import trees
from ner_rules.formats.dictionaries.entries import Entries, Term, concepts
from ner_rules.formats.dictionaries.options import ReadOptions, advice, choice
from ner_rules.formats.dictionaries.tables.cells import entries_of
from ner_rules.formats.dictionaries.tables.columns import IDENTIFIER, LABEL, find_columns, named_by_user
from ner_rules.formats.dictionaries.trees import Node
from ner_rules.formats.tables.grid import Cell, Row
from ner_rules.formats.tables.headings import as_attribute, kind_of, plain

VERSION = 1
_WRAPPERS = ("entries", "terms", "concepts", "records", "items", "data", "phrases", "keywords", "entities")

Fields = dict[str, Node]


def read(text: str, file: str, format: str, options: ReadOptions, label: str | None) -> Entries:
    keys = choice(file, "keys", options.keys, ("label", "name", "id", "phrase"))
    root = _unwrapped(trees.parse(text, file, format), file)
    return Entries.of(file, _Reader(file, options, label).terms(root, keys))


def _unwrapped(root: Node, file: str) -> Node:
    """Return the entries within an envelope such as `{"version": 1, "entries": [...]}`, or else the root itself."""
    fields: Fields = root.value if isinstance(root.value, dict) else {}
    nested = [key for key, node in fields.items() if not isinstance(node.value, str)]
    if len(nested) != 1 or "label" in fields:
        return root
    beside = [str(node.value) for key, node in fields.items() if key != nested[0]]
    if nested[0] not in _WRAPPERS and not (beside and nested[0].islower() and all(map(str.isdecimal, beside))):
        return root
    if nested == ["entries"] and (version := fields.get("version")) and version.value != str(VERSION):
        raise InputError(f"this release reads only version {VERSION}; upgrade ner-rules", Location(file, version.line))
    return fields[nested[0]]


@dataclass
class _Reader:
    """Finds the terms in a tree of any supported shape.

    Throughout, `keys` is what a map's keys are: "label", "name", "id" or "phrase", or "" to guess.
    """

    file: str
    options: ReadOptions
    label: str | None  # the label that the user gave the whole file

    def terms(self, node: Node, keys: str = "") -> Iterator[Term]:
        if isinstance(node.value, str):
            yield from self.phrases(node)
        elif isinstance(node.value, list):
            yield from self.records([(item.line, item.value) for item in node.value if isinstance(item.value, dict)])
            for item in node.value:
                if not isinstance(item.value, dict):
                    yield from self.phrases(item)
        elif not keys and self.is_record(node):
            yield from self.records([(node.line, node.value)])
        elif keys != "label" and any(map(self.is_record, node.value.values())):
            yield from self.keyed_records(node.value, keys)
        elif node.value:
            yield from self.keyed(node.value, keys or self.guess_keys(node.value))

    def phrases(self, node: Node) -> Iterator[Term]:
        if not isinstance(node.value, str):
            raise InputError(
                "expected a phrase; in YAML, quote one that holds `: ` or [", Location(self.file, node.line)
            )
        for line in node.value.split("\n"):
            if line.strip():
                yield Term(line, Location(self.file, node.line))

    def is_record(self, node: Node) -> bool:
        """Is this a map whose keys are headings, such as `phrase`? A key in capitals, such as NAME, is a label."""
        wanted = named_by_user(self.options)
        return isinstance(node.value, dict) and any(
            plain(key) in wanted or (kind_of(key) and (key == "ID" or not key.isupper())) for key in node.value
        )

    def records(self, records: Sequence[tuple[int, Fields]]) -> Iterator[Term]:
        """Yield the terms of records, given with their lines, by reading them as the rows of a table."""
        if not records:
            return
        headings = list(dict.fromkeys(key for _, fields in records for key in fields))
        rows = [Row(line, [self.cell(key, fields.get(key)) for key in headings]) for line, fields in records]
        columns = find_columns(self.file, Row(records[0][0], headings), rows, self.options)
        yield from entries_of(self.file, columns, rows, self.options).terms()

    def cell(self, key: str, node: Node | None) -> Cell:
        if node is None or isinstance(node.value, str):
            return str(node.value) if node else ""
        if isinstance(node.value, list) and all(isinstance(item.value, str) for item in node.value):
            return [str(item.value) for item in node.value]
        if kind_of(key) not in ("", "remark") or plain(key) in named_by_user(self.options):
            raise InputError(f"{excerpt(key)} must be text, or a list of texts", Location(self.file, node.line))
        warn(f"the field {excerpt(key)} is nested, and is left out", self.file)
        return ""

    def keyed_records(self, fields: Fields, keys: str) -> Iterator[Term]:
        """Yield the terms of a map from ids or names to records."""
        records = []
        for key, node in fields.items():
            if not isinstance(node.value, dict):
                raise InputError(f"{excerpt(key)} has no record, as the other keys do", Location(self.file, node.line))
            kinds = set(map(kind_of, node.value)) - {"", "remark", "label", "synonyms"}
            role = keys or ("id" if kinds - {"id"} or self.options.phrase else "name")
            records.append((node.line, {role: Node(node.line, key), **node.value}))
        return self.records(records)

    def keyed(self, fields: Fields, keys: str) -> Iterator[Term]:
        """Yield the terms of a map from labels, names or ids to phrases, or from phrases to any of those."""
        values = [node.value for node in fields.values() if isinstance(node.value, str) and node.value]
        role = _role_of_values(values) if keys == "phrase" else ""
        for written, node in fields.items():
            key, where = written.strip(), Location(self.file, node.line)
            if keys == "phrase":
                for value in [term.phrase.strip() for term in self.terms(node)] or [""]:
                    yield _with_role(Term(written, where), role, value)
                continue
            terms = list(self.terms(node, "name" if self.is_synonym_map(node) else ""))
            if keys == "name" and key not in [term.phrase for term in terms]:
                terms.insert(0, Term(written, where))
            for term in terms:
                yield term if getattr(term, keys) else _with_role(term, keys, key)

    def is_synonym_map(self, node: Node) -> bool:
        return isinstance(node.value, dict) and not any(map(self.is_record, [node, *node.value.values()]))

    def guess_keys(self, fields: Fields) -> str:
        keys, nodes = list(fields), list(fields.values())
        if all(IDENTIFIER.fullmatch(key) and sum(map(str.isdigit, key)) > 2 for key in keys):
            return "id"
        if all(isinstance(node.value, str) and "\n" not in node.value for node in nodes):
            return "phrase"
        lists = {key: node.value for key, node in fields.items() if isinstance(node.value, list)}
        if self.label in keys or any(isinstance(n.value, dict) for group in (nodes, *lists.values()) for n in group):
            return "label"
        lists_itself = any(key == item.value for key, items in lists.items() for item in items)
        if self.label or lists_itself or not all(map(LABEL.fullmatch, keys)):
            return "name"
        if not all(map(str.isupper, keys)):
            warn(
                f"keys such as {excerpt(keys[0])} are read as labels; if they are names with their "
                f"synonyms, {advice(self.file, 'keys', 'name')}. keys=label ends this warning",
                self.file,
            )
        return "label"


def _with_role(term: Term, role: str, value: str) -> Term:
    """Return the term with `value` as its label, id or name."""
    return term._replace(**{role: value})  # type: ignore[arg-type]


def _role_of_values(values: Sequence[object]) -> str:
    """Guess what phrases are mapped to: `DRUG` is a label, `D001241` an id, and anything else a preferred name."""
    texts = list(map(str, values))
    if all(LABEL.fullmatch(text) and text.isupper() for text in texts):
        return "label"
    return "id" if all(map(IDENTIFIER.fullmatch, texts)) else "name"


def write(terms: Sequence[Term], format: str) -> str:
    records = [
        {
            **{role: getattr(term, role) for role in ("label", "id", "name") if getattr(term, role)},
            "phrases": phrases,
            **{as_attribute(heading): value for heading, value in term.attributes.items()},
        }
        for term, phrases in concepts(terms)
    ]
    document = {"version": VERSION, "entries": records}
    if format == "json":
        return json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return str(yaml.dump(document, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1_000_000))
