"""Other taggers run on our documents, to compare with."""

from collections.abc import Iterable, Iterator, Sequence

from ner_rules.document import Document, Span
from ner_rules.errors import Error
from ner_rules.formats.dictionaries import keywords
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.regex import utf8


def run_flashtext(gazetteer: Gazetteer, documents: Iterable[Document]) -> Iterator[Document]:
    """flashtext has no smart case, so anything but `exact` ignores case."""
    terms = list(gazetteer.entries.terms(gazetteer.label or ""))
    processor = keywords.processor(terms, gazetteer.case == "exact", lambda term: term.label)
    for document in documents:
        # Its offsets are into the lower-cased text, in which İ alone would grow longer.
        text = document.text if processor.case_sensitive else document.text.replace("İ", "i")
        found = processor.extract_keywords(text, span_info=True)
        spans = [Span(start, end, label, document.text[start:end]) for label, start, end in found]
        yield Document(document.text, spans, document.id)


def run_spacy(model: str, documents: Sequence[Document]) -> Iterator[Document]:
    import spacy

    try:
        nlp = spacy.load(model)
    except (OSError, ValueError):
        raise Error(f"spaCy has no model {model}; run `python -m spacy download {model}`, or give its folder") from None
    nlp.max_length = 2**31
    docs = nlp.pipe((utf8(document.text).decode() for document in documents), batch_size=32)
    for document, doc in zip(documents, docs, strict=True):
        yield Document(document.text, [Span(e.start_char, e.end_char, e.label_, e.text) for e in doc.ents], document.id)
