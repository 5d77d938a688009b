"""Documents with their entities highlighted, for a terminal and as HTML."""

import zlib
from collections.abc import Iterable
from html import escape
from typing import TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.losses import Losses
from ner_rules.text.safety import printable

# Light backgrounds from the 256-colour palette; black text on them reads in dark and light terminals.
_BACKGROUNDS = {"PER": 153, "ORG": 222, "LOC": 151, "DATE": 183, "TIME": 189, "MONEY": 229, "PERCENT": 217}
_OTHER_BACKGROUNDS = (159, 223, 194, 225, 187, 117, 216, 188)
_LEVELS = (0, 95, 135, 175, 215, 255)  # of red, green and blue in that palette
_PAGE_HEAD = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Entities</title>
<style>
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2em; font-size: .9em; opacity: .65 }
</style>
"""


def write_text(documents: Iterable[Document], stream: TextIO, losses: Losses, colour: bool = False) -> None:
    for number, document in enumerate(documents):
        heading = printable(f"== {_heading(document)}")
        stream.write("\n" * (number > 0) + (f"\x1b[2m{heading}\x1b[0m" if colour else heading) + "\n")
        pieces, overlapping = _pieces(document)
        text = "".join(printable(one) if isinstance(one, str) else _painted(one, colour) for one in pieces)
        stream.write(text.rstrip() + "\n")
        stream.writelines(f"  also at {span.start}: {_painted(span, colour)}\n" for span in overlapping)


def write_page(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    stream.write(_PAGE_HEAD)
    for document in documents:
        stream.write(f"<h2>{escape(_heading(document))}</h2>\n{as_html(document)}\n")


def _heading(document: Document) -> str:
    return str(document.origin if document.id is None else document.id)


def as_html(document: Document) -> str:
    pieces, overlapping = _pieces(document)
    parts = (*pieces, *(part for span in overlapping for part in (f"\nalso at {span.start}: ", span)))
    text = "".join(escape(one) if isinstance(one, str) else _marked(one) for one in parts)
    # MathJax would take the text between two dollar signs for a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore" dir="auto" style="white-space:pre-wrap;line-height:2">{text}</p>'


def _pieces(document: Document) -> tuple[list[str | Span], list[Span]]:
    """Return the spans with the text between them, and those left out because they overlap an earlier one."""
    pieces: list[str | Span] = []
    overlapping, position, text = [], 0, document.text
    for span in sorted(document.spans, key=lambda span: (span.start, -span.end)):
        span = span if span.text else span.replace(text=text[span.start : span.end])
        if span.start < position:
            overlapping.append(span)
        else:
            pieces += [text[position : span.start], span]
            position = span.end
    return [*pieces, text[position:]], overlapping


def _background(label: str) -> int:
    fallback = _OTHER_BACKGROUNDS[zlib.crc32(label.encode(errors="replace")) % len(_OTHER_BACKGROUNDS)]
    return _BACKGROUNDS.get(label, fallback)


def _painted(span: Span, colour: bool) -> str:
    text, label = printable(span.text), printable(span.label)
    if not colour:
        return f"[{text}]({label})"
    paint = f"\x1b[38;5;16;48;5;{_background(label)}m"
    # Closing the colour at a line break keeps it from filling the rest of the line.
    body = text.replace("\r\n", "\n").replace("\n", f"\x1b[0m\n{paint}")
    return f"{paint}{body} \x1b[1m{label}\x1b[0m"


def _marked(span: Span) -> str:
    colour = "".join(f"{_LEVELS[(_background(span.label) - 16) // step % 6]:02x}" for step in (36, 6, 1))
    style = f"background:#{colour};color:#000;padding:.1em .3em;border-radius:.3em"
    label = f"<small><b>{escape(span.label)}</b></small>"
    return f'<mark style="{style}" title="{escape(span.rule or "")}">{escape(span.text)} {label}</mark>'
