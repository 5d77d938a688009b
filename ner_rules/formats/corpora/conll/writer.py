"""Writes documents as two columns, a token and its IOB2 tag."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import TextIO

from ner_rules.document import Document
from ner_rules.formats.corpora.conll.rebuild import Rebuilder
from ner_rules.formats.corpora.conll.rows import Rows
from ner_rules.formats.corpora.conll.tags import Runs
from ner_rules.formats.corpora.conll.tagset import DOCUMENT_START, TagLayout
from ner_rules.formats.corpora.words import split_words
from ner_rules.formats.losses import Losses
from ner_rules.text.folding import one_line, unwrapped


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    for document in documents:
        words, sentences = split_words(document)
        given = document.tokenization
        lines = [f"{DOCUMENT_START}\tO\n"] if given is None or given.table.marks_documents else []
        for index, ((start, end), tag) in enumerate(zip(words, _tags(document, words, losses), strict=True)):
            if index and index in sentences and not tag.startswith("I-"):
                lines.append("")
            word = document.text[start:end]
            lines.append(f"{one_line(word) if given else unwrapped(word)}\t{tag}")
        losses.add("documents left out because they hold no token", not words)
        content = "\n".join(lines) + ("\n\n" if words else "\n")
        losses.add("documents whose spacing is not kept", bool(words) and _text_of(content) != document.text.strip())
        stream.write(content)


def _text_of(content: str) -> str:
    """Return the text that a reader will rebuild."""
    rows = Rows(content, "", TagLayout(0, (1,), 2), (1,))
    return "\n\n".join(document.text for document in Rebuilder(rows).documents(Runs(rows, 0, "conlleval")))


def _tags(document: Document, words: list[tuple[int, int]], losses: Losses) -> list[str]:
    """Return an IOB2 tag for each word. Of spans that overlap, the longest is kept."""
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
