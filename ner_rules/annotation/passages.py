"""Cuts texts into passages, and draws a seeded random sample of them."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import xxhash

from ner_rules.document import Document

LONGEST = 1_500  # characters in a passage
_CONTEXT = 10_000  # characters on each side of it
_RESERVE = 500  # passages outside the sample, from which informative ones are picked
# The last blank line, else sentence end, else line end, else space. A short word's dot may be an abbreviation's.
_SEAMS = [
    re.compile(rf"(?s).*{seam}")
    for seam in (r"\n[ \t\r]*\n", r"""(?:[a-z]{4}|\))[.!?]["”’]?\s(?=\s*["“]?[A-Z])""", "[。！？]", r"\n", r"\s")
]


class Context(NamedTuple):
    """The text around a passage, and the passage's offset in it. Aliases and abbreviations are defined there."""

    text: str
    offset: int


_Ranked = tuple[int, Document, Context]


@dataclass(frozen=True)
class Sample:
    """A random sample of passages.

    Attributes:
        passages: in random order, so that the first few are a random sample too.
        reserve: others, which even a far larger sample would not hold.
        population: the number of distinct passages that they were drawn from.
        contexts: that of each passage, by its text.
    """

    passages: list[Document]
    reserve: list[Document]
    population: int
    contexts: dict[str, Context]


def cut(document: Document) -> Iterator[tuple[Document, int]]:
    """Yield a short document whole, or else its passages, each with its offset. A passage's id ends in that offset."""
    text, start = document.text, 0
    while start < len(text):
        end = len(text)
        if end - start > LONGEST:
            seams = (seam.match(text, start + LONGEST // 3, start + LONGEST) for seam in _SEAMS)
            end = next((found.end() for found in seams if found), start + LONGEST)
        part = text[start:end]
        if part.strip():
            offset = start + len(part) - len(part.lstrip())
            yield Document(part.strip(), id=document.id if len(text) <= LONGEST else f"{document.id}#{offset}"), offset
        start = end


def draw(documents: Iterable[Document], size: int, seed: int, finished: Collection[str] = ()) -> Sample:
    """Draw `size` passages, holding only those and the reserve in memory.

    Passages are ranked by a seeded hash of their text. So the order of the files does not matter, a passage that
    recurs is drawn once, and a larger sample starts with the smaller one. The contexts of the texts in `finished` are
    kept too.
    """
    first: list[_Ranked] = []
    last: list[_Ranked] = []
    seen: set[int] = set()
    contexts = {}
    for document in documents:
        for passage, offset in cut(document):
            rank = xxhash.xxh3_64_intdigest(passage.text.encode(errors="surrogatepass"), seed)
            if rank not in seen:
                seen.add(rank)
                start = max(0, offset - _CONTEXT)
                context = Context(document.text[start : offset + len(passage.text) + _CONTEXT], offset - start)
                if passage.text in finished:
                    contexts[passage.text] = context
                _keep_highest(first, size, (-rank, passage, context))
                _keep_highest(last, _RESERVE, (rank, passage, context))
    drawn = {-rank for rank, _, _ in first}
    return Sample(
        [passage for _, passage, _ in sorted(first, reverse=True)],
        [passage for rank, passage, _ in sorted(last) if rank not in drawn],
        len(seen),
        contexts | {passage.text: context for _, passage, context in [*first, *last]},
    )


def _keep_highest(heap: list[_Ranked], size: int, item: _Ranked) -> None:
    if len(heap) < size:
        heapq.heappush(heap, item)
    else:
        heapq.heappushpop(heap, item)
