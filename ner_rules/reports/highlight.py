"""Documents with their entities highlighted, for a terminal."""

import zlib
from collections.abc import Iterable
from typing import TextIO

from ner_rules.document import Document, Span
from ner_rules.reports.safety import printable

# Light backgrounds from the 256-colour palette; black text on them reads in dark and light terminals.
_BACKGROUNDS = {"PER": 153, "ORG": 222, "LOC": 151, "DATE": 183, "TIME": 189, "MONEY": 229, "PERCENT": 217}
_OTHER_BACKGROUNDS = (159, 223, 194, 225, 187, 117, 216, 252)


def write_highlighted(documents: Iterable[Document], stream: TextIO, colour: bool) -> None:
    for number, document in enumerate(documents):
        heading = printable(f"== {document.id}")
        stream.write("\n" * (number > 0) + (f"\x1b[2m{heading}\x1b[0m" if colour else heading) + "\n")
        stream.write(_highlighted(document, colour))


def _highlighted(document: Document, colour: bool) -> str:
    pieces = []
    overlapping = []
    position = 0
    for span in sorted(document.spans, key=lambda span: (span.start, -span.end)):
        if span.start < position:
            overlapping.append(f"  also at {span.start}: {_entity(span, colour)}\n")
        else:
            pieces += [printable(document.text[position : span.start]), _entity(span, colour)]
            position = span.end
    pieces.append(printable(document.text[position:].rstrip()))
    return "".join([*pieces, "\n", *overlapping])


def _entity(span: Span, colour: bool) -> str:
    text, label = printable(span.text), printable(span.label)
    if not colour:
        return f"[{text}]({label})"
    fallback = _OTHER_BACKGROUNDS[zlib.crc32(label.encode(errors="replace")) % len(_OTHER_BACKGROUNDS)]
    paint = f"\x1b[38;5;16;48;5;{_BACKGROUNDS.get(label, fallback)}m"
    # Closing the colour at a line break keeps it from filling the rest of the line.
    body = text.replace("\r\n", "\n").replace("\n", f"\x1b[0m\n{paint}")
    return f"{paint}{body} \x1b[1m{label}\x1b[0m"
