"""BioC, as XML or JSON: documents of passages or sentences, each at its offset, with stand-off annotations."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location
from ner_rules.formats.corpora.spans import enclosing_span, from_utf8, whole_number
from ner_rules.formats.records import Record, records
from ner_rules.formats.source import Source

_CONCEPT_KEYS = ("identifier", "mesh", "concept_id", "id", "ncbi gene")
_LONGEST_GAP = 100_000  # characters between passages; more means a wrong offset

Length = Callable[[str], int]  # of a text, in the unit that offsets count


class _Annotation(NamedTuple):
    """A stand-off annotation. "Infons" are BioC's key-value pairs."""

    fragments: list[tuple[int, int]]
    mention: str | None
    infons: Mapping[str, str]
    where: Location


class _Passage(NamedTuple):
    """A passage or sentence, whichever holds the text."""

    offset: int
    text: str
    annotations: list[_Annotation]
    where: Location


def recognises(source: Source) -> bool:
    sample = source.sample.lstrip()
    if sample.startswith("<"):
        return re.search(r"<collection[\s>]", sample[:5_000]) is not None and "<passage" in sample
    keys = (r'"passages"\s*:\s*\[\s*\{', r'"offset"\s*:', r'"(infons|annotations)"\s*:')
    return sample.startswith(("{", "[")) and all(re.search(key, sample) for key in keys)


def read(source: Source) -> Corpus:
    corpus = Corpus(name=source.name)
    if source.text.lstrip().startswith("<"):
        root, lines = _parse_xml(source.text, source.name)
        found = [(_as_json(element, lines), Location(source.name, lines[element])) for element in root.iter("document")]
    else:
        found = [
            (document, where)
            for record, where in records(source.text, source.name)
            for document in _documents(record, where)
        ]
    corpus.extend(_document(record, where, corpus) for record, where in found)
    return corpus


def _documents(record: Record, where: Location) -> list[Record]:
    """Return the documents in a record, which is a document, a collection, or the envelope of PubTator3."""
    if "passages" in record:
        return [record]
    return _objects(record, "documents", where) + _objects(record, "PubTator3", where)


def _objects(record: Record, key: str, where: Location) -> list[Record]:
    """Return the list of objects under a key, which may be missing."""
    items = record.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise InputError(f'in BioC, "{key}" is a list of objects', where)
    return items


def _document(record: Record, where: Location, corpus: Corpus) -> Document:
    passages, loose = [], list(_annotations(record, where))
    corpus.notes["relations left out"] += len(_objects(record, "relations", where))
    for passage in _objects(record, "passages", where):
        sentences = _objects(passage, "sentences", where)
        for part in [passage, *sentences]:
            corpus.notes["relations left out"] += len(_objects(part, "relations", where))
            place, annotations = _place(part, where), list(_annotations(part, where))
            # The text is the passage's if it has any, and otherwise that of its sentences.
            if (part is passage) == bool(passage.get("text")):
                offset = whole_number(part.get("offset"), "offset", place)
                passages.append(_Passage(offset, str(part.get("text") or ""), annotations, place))
            else:
                loose += annotations
    # BioC's definition counts bytes, and many files count characters. The recorded mentions tell which.
    length = max(len, _in_bytes, key=lambda unit: sum(_fitting(part, unit, part.offset) for part in passages))
    text = _laid_out(passages, length, corpus)
    index = from_utf8(text) if length is _in_bytes else int
    document = Document(text, [], str(record.get("id") or "").strip() or None, origin=where)
    in_passages = [annotation for part in passages for annotation in part.annotations]
    for fragments, mention, infons, place in in_passages + loose:
        concept = next((infons[key] for key in _CONCEPT_KEYS if infons.get(key, "") not in ("", "-", "-1")), None)
        fragments = [(index(start), index(end)) for start, end in fragments]
        document.spans.append(enclosing_span(text, fragments, infons.get("type"), place, corpus, mention, concept))
    return document


def _place(record: Record, around: Location) -> Location:
    """Return the location of a record from XML. A JSON record has only that of the record around it."""
    return Location(around.file, record.line) if isinstance(record, _FromXml) else around


def _annotations(record: Record, around: Location) -> Iterator[_Annotation]:
    for annotation in _objects(record, "annotations", around):
        where, fragments = _place(annotation, around), []
        for location in _objects(annotation, "locations", where):
            start = whole_number(location.get("offset"), "offset", where)
            fragments.append((start, start + whole_number(location.get("length"), "length", where)))
        given, mention = annotation.get("infons"), annotation.get("text")
        infons = (
            {key.lower(): str(value or "").strip() for key, value in given.items()} if isinstance(given, dict) else {}
        )
        yield _Annotation(fragments, mention if isinstance(mention, str) else None, infons, where)


def _in_bytes(text: str) -> int:
    return len(text.encode(errors="surrogatepass"))


def _laid_out(passages: list[_Passage], length: Length, corpus: Corpus) -> str:
    """Return the text with each passage at its offset. A gap of one is a space, and a wider gap is line breaks."""
    pieces, end = [], 0
    for passage in passages:
        # In the BC5CDR files, a passage's offset counts an earlier &apos; as six; its annotations do not.
        offset = max(passage.offset, end + 1, key=partial(_fitting, passage, length))
        corpus.notes["passages moved to the offset that their annotations agree with"] += offset != passage.offset
        gap = offset - end
        if not 0 <= gap <= _LONGEST_GAP:
            raise InputError(f"the offset is {offset}, but the text before it ends at {end}", passage.where)
        pieces += [" " if gap == 1 else "\n" * gap, passage.text]
        end += gap + length(passage.text)
    return "".join(pieces)


def _fitting(passage: _Passage, length: Length, offset: int) -> int:
    """Count the annotations whose offsets lead to their mention, if the passage starts at `offset`."""
    index = from_utf8(passage.text) if length is _in_bytes else int
    return sum(
        start >= offset and passage.text[index(start - offset) : index(end - offset)] == annotation.mention
        for annotation in passage.annotations
        for start, end in annotation.fragments
    )


class _FromXml(dict[str, Any]):
    """An element in the shape that it has in BioC JSON."""

    line = 0


def _as_json(element: Element, lines: Mapping[Element, int], depth: int = 0) -> Record:
    record = _FromXml(element.attrib)
    record.line = lines[element]
    for child in element:
        if child.tag == "infon":
            record.setdefault("infons", {})[child.get("key", "")] = child.text
        elif child.tag in ("id", "offset", "text"):
            record[child.tag] = child.text or ""
        elif depth < 4:  # the depth of a sentence's annotation's location
            record.setdefault(f"{child.tag}s", []).append(_as_json(child, lines, depth + 1))
    return record


def _parse_xml(content: str, name: str) -> tuple[Element, dict[Element, int]]:
    """Return the tree, and each element's line. Nothing outside the file is read, and no entity is defined."""
    parser, builder = expat.ParserCreate(), TreeBuilder()
    lines = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        lines[builder.start(tag, attributes)] = parser.CurrentLineNumber

    def refuse(entity: str, *_: object) -> None:
        raise InputError(
            f"the XML entity {entity} is not read; write its text out", Location(name, parser.CurrentLineNumber)
        )

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, builder.end, builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    parser.buffer_text = True
    try:
        parser.Parse(content.lstrip(" "), True)
    except expat.ExpatError as error:
        problem = f"not valid XML at column {error.offset + 1} ({expat.ErrorString(error.code)})"
        raise InputError(
            f"{problem}; is the file cut off, or a & or < not escaped?", Location(name, error.lineno)
        ) from None
    return builder.close(), lines
