"""Highlights the entities in a text, for a terminal and as HTML."""

import zlib
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ner_rules.text.terminal_safety import printable

# Light backgrounds from the 256-colour palette; black text on them reads in dark and light terminals.
_BACKGROUNDS = {"PER": 153, "ORG": 222, "LOC": 151, "DATE": 183, "TIME": 189, "MONEY": 229, "PERCENT": 217}
_OTHER_BACKGROUNDS = (159, 223, 194, 225, 187, 117, 216, 188)
_LEVELS = (0, 95, 135, 175, 215, 255)  # of red, green and blue in that palette
_NOTEBOOK_TEXTS, _NOTEBOOK_CHARACTERS = 20, 20_000


class Mark(NamedTuple):
    """A span of the text to highlight. In HTML, the `title` shows on hovering."""

    start: int
    end: int
    label: str
    title: str


def for_terminal(text: str, marks: Iterable[Mark], colour: bool) -> str:
    """Return the text with its marks coloured or bracketed, and below it those that overlap an earlier mark."""
    pieces, overlapping = _split(text, marks)
    line = "".join(printable(piece) if isinstance(piece, str) else _painted(text, piece, colour) for piece in pieces)
    return (
        line.rstrip()
        + "\n"
        + "".join(f"  also at {mark.start}: {_painted(text, mark, colour)}\n" for mark in overlapping)
    )


def as_html(text: str, marks: Iterable[Mark]) -> str:
    """Return a paragraph of the text with its marks coloured, and then those that overlap an earlier mark."""
    pieces, overlapping = _split(text, marks)
    for mark in overlapping:
        pieces += [f"\nalso at {mark.start}: ", mark]
    body = "".join(escape(piece) if isinstance(piece, str) else _element(text, piece) for piece in pieces)
    # MathJax would take the text between two dollar signs for a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore" dir="auto" style="white-space:pre-wrap;line-height:2">{body}</p>'


def for_notebook(texts: Iterable[tuple[str, Iterable[Mark]]], count: int) -> str:
    """Return HTML for the beginnings of the first few of `count` texts."""
    shown = []
    for _, (text, marks) in zip(range(_NOTEBOOK_TEXTS), texts, strict=False):
        beginning = text if len(text) <= _NOTEBOOK_CHARACTERS else text[:_NOTEBOOK_CHARACTERS] + "…"
        shown.append(as_html(beginning, (mark for mark in marks if mark.end <= _NOTEBOOK_CHARACTERS)))
    return "<hr>".join(shown) + (f"<p>and {count - len(shown):,} more</p>" if count > len(shown) else "")


def _split(text: str, marks: Iterable[Mark]) -> tuple[list[str | Mark], list[Mark]]:
    """Return the marks with the text between them, and the marks left out because they overlap an earlier one."""
    pieces: list[str | Mark] = []
    overlapping, position = [], 0
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if mark.start < position:
            overlapping.append(mark)
        else:
            pieces += [text[position : mark.start], mark]
            position = mark.end
    return [*pieces, text[position:]], overlapping


def _background(label: str) -> int:
    """Return the label's colour in the 256-colour palette, which is the same in every run."""
    fallback = _OTHER_BACKGROUNDS[zlib.crc32(label.encode(errors="replace")) % len(_OTHER_BACKGROUNDS)]
    return _BACKGROUNDS.get(label, fallback)


def _painted(text: str, mark: Mark, colour: bool) -> str:
    """Return a mark for a terminal, coloured or as `[text](LABEL)`."""
    name, label = printable(text[mark.start : mark.end]), printable(mark.label)
    if not colour:
        return f"[{name}]({label})"
    paint = f"\x1b[38;5;16;48;5;{_background(label)}m"
    # Closing the colour at a line break keeps it from filling the rest of the line.
    body = name.replace("\r\n", "\n").replace("\n", f"\x1b[0m\n{paint}")
    return f"{paint}{body} \x1b[1m{label}\x1b[0m"


def _element(text: str, mark: Mark) -> str:
    colour = "".join(f"{_LEVELS[(_background(mark.label) - 16) // step % 6]:02x}" for step in (36, 6, 1))
    style = f"background:#{colour};color:#000;padding:.1em .3em;border-radius:.3em"
    label = f"<small><b>{escape(mark.label)}</b></small>"
    return f'<mark style="{style}" title="{escape(mark.title)}">{escape(text[mark.start : mark.end])} {label}</mark>'
