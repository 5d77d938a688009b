"""OBO ontologies: each term's name and synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.lines import split_lines
from ner_rules.formats.dictionaries.entries import Entries, Term, concepts
from ner_rules.formats.dictionaries.options import ReadOptions, choice
from ner_rules.formats.losses import Losses
from ner_rules.text.folding import one_line

_SCOPES = ("exact", "narrow", "broad", "related")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_BEFORE_COMMENT = re.compile(r'(?:\\.|"(?:\\.|[^"\\])*+"|[^!])*+')  # an escaped or quoted ! starts no comment
_MODIFIERS = re.compile(r'\s\{\s*[\w:-]+=(?:"(?:\\.|[^"\\])*+"|[^{}"])*+\}\s*$')
_LABEL_PROPERTY = "entity_label"


@dataclass
class _Stanza:
    """A `[Term]` section, filled line by line."""

    line: int
    id: str = ""
    name: str = ""
    namespace: str = ""
    label: str = ""
    is_obsolete: bool = False
    parents: list[str] = field(default_factory=list)
    phrases: list[tuple[str, str, int]] = field(default_factory=list)  # with the scope and the line

    def add(self, tag: str, value: str, where: Location) -> None:
        if tag.endswith("synonym"):
            if not (quoted := _QUOTED.match(value)):
                raise InputError(f"a synonym goes in double quotes; look at {excerpt(value)}", where)
            scope = (tag.removesuffix("synonym").rstrip("_") or quoted[2]).lower()  # OBO 1.0 has exact_synonym
            self.phrases.append((_unescaped(quoted[1]), scope if scope in _SCOPES else "related", where.line))
        elif tag == "property_value" and value.startswith(_LABEL_PROPERTY + " "):
            self.label = _unescaped(quoted[1]) if (quoted := _QUOTED.search(value)) else ""
        elif tag == "name":
            self.name = _bare(value)
            self.phrases.insert(0, (self.name, "name", where.line))
        elif tag in ("id", "namespace"):
            setattr(self, tag, _bare(value))
        elif tag == "is_a":
            self.parents.append(_bare(value))
        elif tag == "is_obsolete":
            self.is_obsolete = _bare(value).lower() == "true"


def recognises(text: str) -> bool:
    return re.search(r"^\s*format-version:|\[Term\]\s+id:", text[:5_000]) is not None


def read(text: str, file: str, options: ReadOptions) -> Entries:
    written = (options.scopes or "exact").split("+")
    asked = [choice(file, "scopes", scope, (*_SCOPES, "all", "none")) for scope in written]
    scopes = {"name", *(_SCOPES if "all" in asked else asked)}
    by_namespace = choice(file, "label", options.label, ("namespace",))
    stanzas = [stanza for stanza in _stanzas(text, file) if not stanza.is_obsolete]
    if options.root:
        stanzas = _below(stanzas, options.root.split("+"), file)
    terms = []
    for stanza in stanzas:
        if not stanza.id:
            raise InputError("this term has no id; is the file cut off?", Location(file, stanza.line))
        label = stanza.namespace if by_namespace else stanza.label
        lines: dict[str, int] = {}
        for phrase, scope, line in stanza.phrases:
            if scope in scopes and phrase.strip():
                lines.setdefault(phrase, line)
        terms += [Term(phrase, Location(file, line), label, stanza.id, stanza.name) for phrase, line in lines.items()]
    return Entries.of(file, terms)


def _stanzas(text: str, file: str) -> list[_Stanza]:
    stanzas, stanza, namespace = [], None, ""
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        tag, colon, value = line.partition(":")
        if kind := re.match(r"\[(\w+)\]", line):
            stanza = _Stanza(number, namespace=namespace) if kind[1].lower() == "term" else None
            if stanza:
                stanzas.append(stanza)
        elif not line or line.startswith("!"):
            continue
        elif not colon:
            raise InputError(f"{excerpt(line)} is not OBO, which has `tag: value` on each line", Location(file, number))
        elif stanza:
            stanza.add(tag.strip().lower(), value.strip(), Location(file, number))
        elif tag == "default-namespace":
            namespace = _bare(value)
    return stanzas


def _below(stanzas: list[_Stanza], roots: list[str], file: str) -> list[_Stanza]:
    """Return the roots, given by id or name, and all their descendants by `is_a`."""
    children = defaultdict(list)
    for stanza in stanzas:
        for parent in stanza.parents:
            children[parent].append(stanza.id)
    waiting = []
    for root in roots:
        if not (found := [stanza.id for stanza in stanzas if root in (stanza.id, stanza.name)]):
            raise InputError(f"no current term has the id or name {excerpt(root)}, so it cannot be the root", file)
        waiting += found
    reached = set()
    while waiting:
        identifier = waiting.pop()
        reached.add(identifier)
        waiting += children.pop(identifier, ())  # once each, even in a cycle
    return [stanza for stanza in stanzas if stanza.id in reached]


def _bare(value: str) -> str:
    """Return a tag's value without its comment, trailing modifiers and escapes."""
    return _unescaped(_MODIFIERS.sub("", _BEFORE_COMMENT.findall(value)[0])).strip()


def _unescaped(value: str) -> str:
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] in "ntW" else escape[1], value)


def _escaped(value: str) -> str:
    return re.sub(r'([\\"!{}])', r"\\\1", one_line(value))


def write(terms: Sequence[Term], losses: Losses) -> str:
    return "".join(f"{line}\n" for line in _lines(terms, losses))


def _lines(terms: Sequence[Term], losses: Losses) -> Iterator[str]:
    yield "format-version: 1.2"
    # Phrases that no id or name ties together are terms of their own.
    tied = (term._replace(name=term.name if term.name or term.id else term.phrase, attributes={}) for term in terms)
    used = set()
    for number, (term, phrases) in enumerate(concepts(tied), 1):
        identifier = term.id if term.id and term.id not in used else f"NER:{number:07}"
        used.add(identifier)
        losses.add("terms given a made-up id, since theirs is missing or taken", identifier != term.id)
        # A name is read as a phrase, so it must not bring back a phrase that was dropped.
        name = term.name if term.name in phrases else phrases[0]
        losses.add("names replaced because they are not among the phrases", term.name not in ("", name))
        yield from ("", "[Term]", f"id: {_escaped(identifier)}", f"name: {_escaped(name)}")
        yield from (f'synonym: "{_escaped(phrase)}" EXACT []' for phrase in phrases if phrase != name)
        yield f'property_value: {_LABEL_PROPERTY} "{_escaped(term.label)}" xsd:string'
    yield from ("", "[Typedef]", f"id: {_LABEL_PROPERTY}", "is_metadata_tag: true")
