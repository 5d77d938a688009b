"""Highlights the entities in a text, for a terminal and as HTML."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from ner_rules.text.terminal_safety import printable

# Light backgrounds from the 256-colour palette; black text on them reads in dark and light terminals.
_BACKGROUNDS = {"PER": 153, "ORG": 222, "LOC": 151, "DATE": 183, "TIME": 189, "MONEY": 229, "PERCENT": 217}
_OTHER_BACKGROUNDS = (123, 216, 191, 213, 188, 79, 111, 180)
_LEVELS = (0, 95, 135, 175, 215, 255)  # of red, green and blue in that palette
_NOTEBOOK_TEXTS, _NOTEBOOK_CHARACTERS = 20, 20_000


class Mark(NamedTuple):
    """A span of the text to highlight. In HTML, the `title` shows on hovering."""

    start: int
    end: int
    label: str
    title: str


class Palette:
    """Gives each label a colour of its own, in the order in which they come, until the colours run out."""

    def __init__(self) -> None:
        self._given: dict[str, int] = {}

    def background(self, label: str) -> int:
        """Return the label's number in the 256-colour palette. A common label gets its usual colour if that is free."""
        if label not in self._given:
            colours = [*_OTHER_BACKGROUNDS, *reversed(_BACKGROUNDS.values())]
            free = [colour for colour in colours if colour not in self._given.values()]
            if _BACKGROUNDS.get(label) in free:
                self._given[label] = _BACKGROUNDS[label]
            else:
                self._given[label] = free[0] if free else colours[len(self._given) % len(colours)]
        return self._given[label]


def for_terminal(text: str, marks: Iterable[Mark], palette: Palette | None) -> str:
    """Return the text with its marks coloured, or bracketed without a palette. Marks that overlap go below it."""
    pieces, overlapping = _split(text, marks)
    line = "".join(printable(piece) if isinstance(piece, str) else _painted(text, piece, palette) for piece in pieces)
    return (
        line.rstrip()
        + "\n"
        + "".join(f"  also at {mark.start}: {_painted(text, mark, palette)}\n" for mark in overlapping)
    )


def _paragraph(text: str, marks: Iterable[Mark], palette: Palette) -> str:
    """Return a paragraph of the text with its marks coloured, and then those that overlap an earlier mark."""
    pieces, overlapping = _split(text, marks)
    for mark in overlapping:
        pieces += [f"\nalso at {mark.start}: ", mark]
    body = "".join(escape(piece) if isinstance(piece, str) else _element(text, piece, palette) for piece in pieces)
    # MathJax would take the text between two dollar signs for a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore" dir="auto" style="white-space:pre-wrap;line-height:2">{body}</p>'


def for_notebook(texts: Iterable[tuple[str, Iterable[Mark]]], count: int) -> str:
    """Return HTML for the beginnings of the first few of `count` texts."""
    shown, palette = [], Palette()
    for _, (text, marks) in zip(range(_NOTEBOOK_TEXTS), texts, strict=False):
        beginning = text if len(text) <= _NOTEBOOK_CHARACTERS else text[:_NOTEBOOK_CHARACTERS] + "…"
        shown.append(_paragraph(beginning, (mark for mark in marks if mark.end <= _NOTEBOOK_CHARACTERS), palette))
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


def _painted(text: str, mark: Mark, palette: Palette | None) -> str:
    """Return a mark for a terminal, coloured or as `[text](LABEL)`."""
    name, label = printable(text[mark.start : mark.end]), printable(mark.label)
    if palette is None:
        return f"[{name}]({label})"
    paint = f"\x1b[38;5;16;48;5;{palette.background(label)}m"
    # Closing the colour at a line break keeps it from filling the rest of the line.
    body = name.replace("\r\n", "\n").replace("\n", f"\x1b[0m\n{paint}")
    return f"{paint}{body} \x1b[1m{label}\x1b[0m"


def _element(text: str, mark: Mark, palette: Palette) -> str:
    colour = "".join(f"{_LEVELS[(palette.background(mark.label) - 16) // step % 6]:02x}" for step in (36, 6, 1))
    style = f"background:#{colour};color:#000;padding:.1em .3em;border-radius:.3em"
    label = f"<small><b>{escape(mark.label)}</b></small>"
    return f'<mark style="{style}" title="{escape(mark.title)}">{escape(text[mark.start : mark.end])} {label}</mark>'
