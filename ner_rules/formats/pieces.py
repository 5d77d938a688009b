"""Cuts a text that is too long to hold into pieces that can be tagged apart."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ner_rules.document import Span
from ner_rules.files.lines import count_breaks

LONG = 4_000_000  # characters; a shorter text is a single piece
PIECE = 1_000_000
MARGIN = 16_000  # many times what a match and its contexts, of 128 tokens each, take up in prose

# The last blank line, else sentence end, else space. Only a regex rule can match across a blank line.
_SEAMS = [re.compile(rf"(?s).*{seam}") for seam in (r"\n[ \t\r]*\n", r"[.!?]\s", "[。！？]", r"\s")]


@dataclass(frozen=True)
class Piece:
    """A part of a long text, with context on both sides.

    The piece proper is `text[start:end]`. The rest is a margin, which belongs to its neighbours but which rules may
    see.
    """

    name: str
    text: str
    offset: int  # of `text` in the whole
    start: int
    end: int
    is_last: bool
    first_line: int  # of `text` in the whole
    spans: list[Span] | None = None  # its entities, if the pieces had to be tagged in order

    @property
    def is_first(self) -> bool:
        return self.offset + self.start == 0

    def spans_within(self, spans: list[Span]) -> list[Span]:
        """Return the spans that belong to this piece: those that start in it, and not in a margin."""
        return [span for span in spans if self.start <= span.start < self.end]


def cut(
    blocks: Iterable[str], name: str, size: int = PIECE, margin: int = MARGIN, least: int = LONG
) -> Iterator[Piece]:
    """Yield a streamed text in pieces of at most `size` characters, with `margin` characters of context each side.

    The last piece may be longer, by up to `margin`. A text of at most `least` characters is not cut.
    """
    text, offset, start, line = "", 0, 0, 1
    for block in blocks:
        for at in range(0, len(block), size):  # so that what is left of a large block is not copied at each cut
            text += block[at : at + size]
            while len(text) > start + size + margin and offset + len(text) > least:
                end = _seam(text, start + size // 2, start + size)
                yield Piece(name, text[: end + margin], offset, start, end, False, line)
                passed = max(0, end - margin)
                line += count_breaks(text, 0, passed)
                text, offset, start = text[passed:], offset + passed, end - passed
    yield Piece(name, text, offset, start, len(text), True, line)


def _seam(text: str, earliest: int, latest: int) -> int:
    """Return the best offset for a cut between these two."""
    return next((found.end() for seam in _SEAMS if (found := seam.match(text, earliest, latest))), latest)
