"""brat stand-off: a `.txt` file, and beside it an `.ann` file of its spans."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.decoding import read_text
from ner_rules.files.lines import split_lines
from ner_rules.formats.corpora.spans import enclosing_span
from ner_rules.formats.losses import Losses
from ner_rules.formats.source import Source

_SPAN = re.compile(r"(T\S*)\s+(.+?) ((?:\d{1,12} \d{1,12};)*\d{1,12} \d{1,12})(?:\t(.*)| *)")
_REFERENCE = re.compile(r"N\S*\t\S+ (T\S*) ([^\t]+)")
_NO_DATABASE = "KB:"  # brat wants a database's name before every concept id


def _beside(file: Path, suffix: str) -> Path:
    return file.with_suffix(suffix.upper() if file.suffix.isupper() else suffix)


def is_companion(file: Path) -> bool:
    """Is this an annotation or configuration file of a brat folder, and so no document by itself?"""
    if file.suffix == ".conf":
        return any(file.parent.glob("*.ann"))
    return file.suffix.lower() == ".ann" and _beside(file, ".txt").is_file()


def owns(file: Path) -> bool:
    """Is this an `.ann` file, or a `.txt` file with an `.ann` file beside it?"""
    return file.suffix.lower() == ".ann" or (file.suffix.lower() == ".txt" and _beside(file, ".ann").is_file())


def recognises(source: Source) -> bool:
    return source.reading.expects != "raw" and owns(source.path)


def read(source: Source) -> Corpus:
    file, encoding = source.path, source.reading.encoding
    text_file, annotations = _beside(file, ".txt"), _beside(file, ".ann")
    if not text_file.exists():
        raise InputError(f"its text, {text_file.name}, is missing; put the two in one folder", annotations)
    corpus = Corpus(name=str(file))
    corpus.files = dict.fromkeys((str(text_file), str(annotations)), "brat")
    marked, concepts = [], defaultdict(list)
    for number, line in enumerate(split_lines(read_text(annotations, encoding)), 1):
        where = Location(str(annotations), number)
        if found := _SPAN.fullmatch(line):
            pairs = [pair.split() for pair in found[3].split(";")]
            marked.append((found, [(int(start), int(end)) for start, end in pairs], where))
        elif reference := _REFERENCE.match(line):
            concepts[reference[1]].append(reference[2].strip().removeprefix(_NO_DATABASE))
        elif re.match(r"[REAM#*]\d*\s", line):
            corpus.notes["relations, events, attributes and notes left out"] += 1
        elif line.strip():
            raise InputError(f"{excerpt(line)} is no brat line, such as `T1<tab>LOC 0 4<tab>Oslo`", where)

    def fitting(text: str) -> int:
        return sum(" ".join(text[start:end] for start, end in fragments) == found[4] for found, fragments, _ in marked)

    # Some versions of brat count \r\n as one character, and git changes line ends under a corpus.
    text = read_text(text_file, encoding)
    text = max(text, text.replace("\r\n", "\n"), key=fitting)
    spans = []
    for found, fragments, where in marked:
        ids = concepts[found[1]]
        span = enclosing_span(text, fragments, found[2], where, corpus, found[4] or None, next(iter(ids), None))
        spans.append(span.replace(kb_ids=ids) if len(ids) > 1 else span)
    corpus.append(Document(text, spans, file.stem, origin=Location(str(text_file))))
    return corpus


def files(documents: Iterable[Document], losses: Losses) -> Iterator[tuple[str, str]]:
    """Yield the name and content of each file of a brat folder."""
    documents = list(documents)
    names = [str(document.id) for document in documents]
    ids = [document.id for document in documents if document.id is not None]
    # A folder is read in order of name, and some file systems ignore case.
    usable = len(ids) == len(documents) and all(re.fullmatch(r"\w[\w.-]{0,100}", name) for name in names)
    if not usable or len({name.casefold() for name in names}) < len(names):
        losses.add("ids replaced by numbers, as not all can be file names", len(ids))
        names = [str(number).zfill(len(str(len(names)))) for number in range(1, len(names) + 1)]
    for name, document in zip(names, documents, strict=True):
        yield f"{name}.txt", document.text
        references = count(1)
        lines = (
            _lines(number, span, document.text, references, losses) for number, span in enumerate(document.spans, 1)
        )
        yield f"{name}.ann", "".join(lines)


def _lines(number: int, span: Span, text: str, references: Iterator[int], losses: Losses) -> str:
    """Return a span's lines in an `.ann` file. A span that crosses a line break has a fragment on each line."""
    fragments = list(re.compile(r"[^\r\n]+").finditer(text, span.start, span.end))
    if not fragments:
        losses.add("spans left out because they hold only line breaks")
        return ""
    losses.add("spans trimmed of a line break", (fragments[0].start(), fragments[-1].end()) != (span.start, span.end))
    label = losses.substitute(r"\s", "_", span.label, "labels with _ for a space")
    places = ";".join(f"{fragment.start()} {fragment.end()}" for fragment in fragments)
    mention = " ".join(fragment[0] for fragment in fragments)
    lines = f"T{number}\t{label} {places}\t{mention}\n"
    for written in span.kb_ids:
        concept = losses.substitute(r"\s", "_", written, "concept ids with _ for a space")
        concept = concept if ":" in concept else _NO_DATABASE + concept
        lines += f"N{next(references)}\tReference T{number} {concept}\t{mention}\n"
    return lines
