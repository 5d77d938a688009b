r"""Bracketed text: `[Ann Lee](PER) met [Acme]`. A line is a document, and `\[` is a literal bracket."""

import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import InputError, Location
from ner_rules.files.lines import split_lines
from ner_rules.formats.losses import Losses
from ner_rules.formats.source import Source

UNLABELLED = "ENT"

_MARKUP = re.compile(r"\\([\[\]\\(])|(\[)|\](?:\(((?:[^()\\\n]|\\.)+)\))?")
_TO_ESCAPE = re.compile(r"[\[\]]|\\(?=[\[\]\\(]|\Z)")
_LABELLED = re.compile(r"\]\([^\W\d][\w -]*\)(?![a-z])")
# Unlabelled spans must be told from the brackets of benzo[a]pyrene, a citation, an editor or a log's level.
_ASIDE = r"(sic|edit|citation needed|\w|INFO|DEBUG|WARN\w*|ERROR|[^][\n]*\d:\d\d[^][\n]{0,20})\]"
_UNLABELLED = re.compile(rf"""(?<![^\s("'])\[(?!{_ASIDE})(?=[^][\n]*[^\W\d])[^][\n]+\](?![\w-])""")


def recognises(source: Source) -> bool:
    """Has any pair of brackets a label? If the file may be gold, it is enough that most lines have bracketed words.

    Text that is to be tagged keeps every character, so it is never taken for this format.
    """
    expects = source.reading.expects
    if expects == "raw" or b"[" not in source.data:
        return False
    if _LABELLED.search(source.text):
        return True
    lines = [line for line in split_lines(source.sample) if line.strip()]
    return expects != "text" and 2 * sum(bool(_UNLABELLED.search(line)) for line in lines) > len(lines)


def parse(marked: str, where: Location, unlabelled: str = UNLABELLED) -> Document:
    """Return the document of a marked-up text, with a span for each pair of brackets. Brackets may nest."""
    pieces = []
    length = position = 0
    opened: list[int] = []
    found = []
    for markup in _MARKUP.finditer(marked):
        literal, opening, label = markup.groups()
        pieces.append(marked[position : markup.start()] + (literal or ""))
        length += len(pieces[-1])
        position = markup.end()
        if opening:
            opened.append(length)
        elif not literal:
            if not opened:
                raise InputError(r"a ] closes nothing; write \] for a literal bracket", where)
            if opened[-1] == length:
                raise InputError(r"[] marks no text; write \[\] for literal brackets", where)
            if label is None and marked.startswith("(", position):
                raise InputError(r"the ( of a label is never closed; add ), or write \( for a literal one", where)
            found.append((opened.pop(), length, re.sub(r"\\(.)", r"\1", label or "").strip() or unlabelled))
    if opened:
        raise InputError(r"a [ is never closed; write \[ for a literal bracket", where)
    text = "".join(pieces) + marked[position:]
    spans = [Span(start, end, label, text[start:end]) for start, end, label in sorted(found)]
    return Document(text, spans, origin=where)


def read(source: Source) -> Corpus:
    return Corpus(_documents(source.text, source.name), source.name)


def _documents(content: str, name: str) -> Iterator[Document]:
    pending: list[str] = []
    depth = first = 0
    for number, line in enumerate(split_lines(content), 1):
        if not line.strip():
            if pending:
                break
            continue
        if not pending:
            first = number
        pending.append(line)
        for literal, opening, _ in _MARKUP.findall(line):
            if opening:
                depth += 1
            elif not literal:
                depth -= 1
        # An entity in hard-wrapped text carries its document on to the next line.
        if depth <= 0:
            yield parse("\n".join(pending), Location(name, first))
            pending = []
    if pending:
        yield parse("\n".join(pending), Location(name, first))


def mark(text: str, spans: Iterable[Span], *, labels: bool = True) -> str:
    """Return `text` with brackets around its spans, which must not cross."""
    # At one offset, spans close before others open, and the innermost closes first.
    marks = []
    for order, span in enumerate(sorted(spans, key=lambda span: (span.start, -span.end))):
        label = re.sub(r"[()\\]", r"\\\g<0>", span.label)
        marks += [(span.start, 1, order, "["), (span.end, 0, -order, f"]({label})" if labels else "]")]
    pieces = [""]
    position = 0
    for offset, _, _, markup in [*sorted(marks), (len(text), 0, 0, "")]:
        piece = _TO_ESCAPE.sub(r"\\\g<0>", text[position:offset])
        would_be_label = pieces[-1] == "]" and piece.startswith("(")
        pieces += ["\\" + piece if would_be_label else piece, markup]
        position = offset
    return "".join(pieces)


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    for document in documents:
        marked = mark(document.text, losses.without_crossing(document.spans))
        stream.write(marked if marked.endswith("\n") else marked + "\n")
