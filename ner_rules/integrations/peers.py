"""Runs other taggers on the same documents, for comparison."""

from collections.abc import Iterable, Iterator, Sequence

from ner_rules.document import Document, Span
from ner_rules.errors import Error
from ner_rules.formats.dictionaries import keywords
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.regex import utf8


def run_flashtext(gazetteer: Gazetteer, documents: Iterable[Document]) -> Iterator[Document]:
    """Tag the documents with flashtext. It has no smart case, so any case mode but `exact` ignores case."""
    terms = list(gazetteer.entries.terms(gazetteer.label or ""))
    processor = keywords.processor(terms, gazetteer.case == "exact", lambda term: term.label)
    for document in documents:
        # flashtext's offsets are into the lower-cased text, in which İ alone would grow longer.
        text = document.text if processor.case_sensitive else document.text.replace("İ", "i")
        found = processor.extract_keywords(text, span_info=True)
        spans = [Span(start, end, label, document.text[start:end]) for label, start, end in found]
        yield Document(document.text, spans, document.id)


def run_spacy(model: str, documents: Sequence[Document]) -> Iterator[Document]:
    """Tag the documents with a spaCy model, given by its name or folder."""
    import spacy

    try:
        nlp = spacy.load(model)
    except (OSError, ValueError):
        raise Error(f"spaCy has no model {model}; run `python -m spacy download {model}`, or give its folder") from None
    nlp.max_length = 2**31
    docs = nlp.pipe((utf8(document.text).decode() for document in documents), batch_size=32)
    for document, doc in zip(documents, docs, strict=True):
        spans = [Span(ent.start_char, ent.end_char, ent.label_, ent.text) for ent in doc.ents]
        yield Document(document.text, spans, document.id)
