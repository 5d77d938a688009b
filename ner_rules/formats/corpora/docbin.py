"""spaCy's DocBin, the `.spacy` file. The span group `sc` holds every span, overlapping ones too."""

import zlib
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TextIO

from ner_rules.document import Corpus, Document, Span, Tokenization
from ner_rules.errors import InputError, Location
from ner_rules.formats.corpora.words import split_words
from ner_rules.formats.losses import Losses
from ner_rules.formats.source import Source
from ner_rules.text.regex import utf8

GROUP = "sc"  # where spaCy's span categoriser looks


def recognises(source: Source) -> bool:
    data = source.data
    try:
        return data[:1] == b"x" and b"version" in zlib.decompressobj().decompress(data[:2000], 20)
    except zlib.error:
        return False


def read(source: Source) -> Corpus:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    data, name = source.data, source.name
    corpus = Corpus(name=name)
    try:
        docs = list(DocBin(store_user_data=True).from_bytes(data).get_docs(Vocab()))
    except Exception as error:  # spaCy raises many kinds
        raise InputError(f"spaCy cannot read this as a DocBin; is it cut off? ({error})", name) from None
    for number, doc in enumerate(docs, 1):
        marked = [*doc.spans.get(GROUP, ()), *doc.ents]
        found = {(span.start_char, span.end_char, span.label_): span for span in marked}
        spans = [Span(*key, found[key].text, kb_id=found[key].kb_id_ or None) for key in sorted(found)]
        corpus.notes[f"span groups other than {GROUP} left out"] += len(set(doc.spans) - {GROUP})
        words = [token for token in doc if not token.is_space]
        offsets = [(token.idx, token.idx + len(token)) for token in words]
        tokens = Tokenization.of(offsets, [bool(token.is_sent_start) for token in words], [number] * len(words))
        identifier = doc.user_data.get("id")
        identifier = identifier if type(identifier) in (str, int) else None
        corpus.append(Document(doc.text, spans, identifier, {}, tokens, Location(name, number)))
    return corpus


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    vocab, docs = Vocab(), DocBin(store_user_data=True)
    for document in documents:
        docs.add(_doc(document, vocab, losses))
    stream.buffer.write(docs.to_bytes())


def _doc(document: Document, vocab: Any, losses: Losses) -> Any:
    """Return a document as a spaCy `Doc`, with tokens cut so that every span starts and ends with one."""
    from spacy.tokens import Doc
    from spacy.util import filter_spans

    text = utf8(document.text).decode()
    words, sentences = split_words(document)
    cuts = {edge for span in document.spans for edge in (span.start, span.end)}
    ends, openings = {end for _, end in words}, {words[index][0] for index in sentences}
    # A space after a word is a flag on that word, unless a span begins or ends with it.
    spaces = {end for end in ends if text[end : end + 1] == " "} - {span.start for span in document.spans}
    spaces -= {span.end - 1 for span in document.spans}
    edges = sorted({0, len(text), *cuts, *ends, *(start for start, _ in words), *(space + 1 for space in spaces)})
    tokens = [(start, end) for start, end in pairwise(edges) if start not in spaces]
    doc = Doc(
        vocab,
        words=[text[start:end] for start, end in tokens],
        spaces=[end in spaces for _, end in tokens],
        sent_starts=[start == 0 or start in openings for start, _ in tokens],
    )
    spans: list[Any] = [
        doc.char_span(span.start, span.end, span.label, "|".join(span.kb_ids) or 0) for span in document.spans
    ]
    doc.ents = filter_spans(spans)
    doc.spans[GROUP] = spans
    losses.add(f"overlapping spans kept only in the span group {GROUP}", len(spans) - len(doc.ents))
    if document.id is not None:
        doc.user_data["id"] = document.id
    return doc
