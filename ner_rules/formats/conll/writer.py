"""Writes documents as two columns, a token and its IOB2 tag."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import TextIO

from ner_rules.document import Document
from ner_rules.formats.conll.tagset import DOCUMENT_START
from ner_rules.formats.losses import Losses
from ner_rules.text.flags import NEW_SENTENCE, NEW_WORD
from ner_rules.text.segments import Segmenter
from ner_rules.text.tokens import Tokens

_Words = tuple[list[tuple[int, int]], set[int]]  # offsets, and the indices that open a sentence


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """A document that came with tokens keeps them; any other is split into words, and at its spans' edges."""
    for document in documents:
        own = document.tokenization
        words, sentences = (own.offsets(), set(own.sentence_starts())) if own else _words(document)
        lines = [f"{DOCUMENT_START}\tO\n"] if own is None or own.table.marks_documents else []
        for index, ((start, end), tag) in enumerate(zip(words, _tags(document, words, losses), strict=True)):
            if index and index in sentences and not tag.startswith("I-"):
                lines.append("")
            lines.append(f"{document.text[start:end]}\t{tag}")
        stream.write("\n".join(lines) + ("\n\n" if words else "\n"))


def _words(document: Document) -> _Words:
    tokens = Tokens()
    tokens.scan(document.text)
    Segmenter(tokens).mark()
    cuts = sorted({edge for span in document.spans for edge in (span.start, span.end)})
    words: list[tuple[int, int]] = []
    sentences = set()
    start = 0
    for token in range(tokens.count):
        if tokens.flags[token] & NEW_SENTENCE:
            sentences.add(len(words))
        if tokens.flags[token] & NEW_WORD:
            start = tokens.start[token]
        if tokens.flags[token + 1] & NEW_WORD:
            end = tokens.end[token]
            edges = [start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end]
            words += pairwise(edges)
    return words, sentences


def _tags(document: Document, words: list[tuple[int, int]], losses: Losses) -> list[str]:
    starts, ends = [start for start, _ in words], [end for _, end in words]
    tags = ["O"] * len(words)
    for span in sorted(document.spans, key=lambda span: (span.start - span.end, span.start)):
        first, last = bisect_right(ends, span.start), bisect_left(starts, span.end)
        if first >= last or any(tag != "O" for tag in tags[first:last]):
            losses.add("spans left out because they overlap a longer one, or hold no token")
            continue
        losses.add("spans moved to token edges", (starts[first], ends[last - 1]) != (span.start, span.end))
        label = span.label.replace("\t", " ").replace("\n", " ")
        tags[first:last] = [f"B-{label}"] + [f"I-{label}"] * (last - first - 1)
    return tags
