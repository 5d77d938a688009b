"""BioC XML: documents of passages or sentences, each at its offset, with stand-off annotations."""

import re
from functools import partial
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location
from ner_rules.formats.spans import enclosing_span, whole_number

_CONCEPT_KEYS = ("identifier", "mesh", "concept_id", "id", "ncbi gene")
_LONGEST_GAP = 100_000  # characters between passages; more means a wrong offset


def recognises(content: str) -> bool:
    return (
        content.lstrip().startswith("<")
        and re.search(r"<collection[\s>].*<passage", content[:20_000], re.S) is not None
    )


def read(content: str, name: str) -> Corpus:
    root, lines = _parse(content, name)
    corpus = Corpus(name=name)
    for element in root.iter("document"):
        text = _text(element, corpus, lines)
        document = Document(
            text, [], (element.findtext("id") or "").strip() or None, origin=Location(name, lines[element])
        )
        for annotation in element.iter("annotation"):
            where = Location(name, lines[annotation])
            infons = {infon.get("key", "").lower(): (infon.text or "").strip() for infon in annotation.iter("infon")}
            fragments = []
            for location in annotation.iter("location"):
                start = whole_number(location.get("offset"), "offset", where)
                fragments.append((start, start + whole_number(location.get("length"), "length", where)))
            concept = next((infons[key] for key in _CONCEPT_KEYS if infons.get(key, "") not in ("", "-", "-1")), None)
            mention = annotation.findtext("text")
            document.spans.append(enclosing_span(text, fragments, infons.get("type"), where, corpus, mention, concept))
        corpus.notes["relations left out"] += len(list(element.iter("relation")))
        corpus.append(document)
    return corpus


def _text(document: Element, corpus: Corpus, lines: dict[Element, int]) -> str:
    """Lay the passages out at their offsets, with a space between them, or line breaks where there is more room."""
    pieces = []
    length = 0
    for passage in document.iter("passage"):
        for part in [passage] if passage.findtext("text") else passage.iter("sentence"):
            where = Location(corpus.name, lines[part])
            declared = whole_number(part.findtext("offset"), "offset", where)
            # In the BC5CDR files, a passage's offset counts an earlier &apos; as six; its annotations do not.
            offset = max(declared, length + 1, key=partial(_fitting, part))
            corpus.notes["passages moved to the offset that their annotations agree with"] += offset != declared
            gap = offset - length
            if not 0 <= gap <= _LONGEST_GAP:
                raise InputError(f"{where}: the offset is {gap + length}, but the text before it ends at {length}")
            pieces += [" " if gap == 1 else "\n" * gap, part.findtext("text") or ""]
            length += gap + len(pieces[-1])
    return "".join(pieces)


def _fitting(part: Element, offset: int) -> int:
    """Count the annotations that spell their text if the passage starts at this offset."""
    text = part.findtext("text") or ""
    starts = (
        (annotation.findtext("text") or "\0", location.get("offset", ""))
        for annotation in part.iter("annotation")
        for location in annotation.iter("location")
    )
    return sum(
        start[:12].isdecimal() and text.startswith(mention, int(start[:12]) - offset) for mention, start in starts
    )


def _parse(content: str, name: str) -> tuple[Element, dict[Element, int]]:
    """Return the tree, and each element's line. Nothing outside the file is read, and no entity is defined."""
    parser, builder = expat.ParserCreate(), TreeBuilder()
    lines = {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        lines[builder.start(tag, attributes)] = parser.CurrentLineNumber

    def refuse(entity: str, *_: object) -> None:
        raise InputError(f"{name}:{parser.CurrentLineNumber}: the XML entity {entity} is not read; write its text out")

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, builder.end, builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    parser.buffer_text = True
    try:
        parser.Parse(content.lstrip(" "), True)
    except expat.ExpatError as error:
        problem = f"{name}:{error.lineno}: not valid XML at column {error.offset + 1} ({expat.ErrorString(error.code)})"
        raise InputError(f"{problem}; is the file cut off, or a & or < not escaped?") from None
    return builder.close(), lines
