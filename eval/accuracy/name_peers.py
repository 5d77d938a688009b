"""The statistical taggers that `en` is compared with. Each is a function from texts to documents."""

import importlib.util
import re
from itertools import groupby

from ner_rules import Document, Span

BERT = "dslim/bert-base-NER"
SPACY_LABELS = {"PERSON": "PER", "GPE": "LOC", "FAC": "LOC"}
_MOST_CHARACTERS = 900  # that BERT reads at once, which keeps it well under its 512 pieces
_BATCH = 16


def spacy_model(name):
    """Return a spaCy model's tagger, or None if it is not installed.

    Its spans lose a leading "the" and a possessive, which the gold leaves out.
    """
    if not importlib.util.find_spec(name):
        return None
    import spacy

    nlp = spacy.load(name, enable=["ner"])

    def trimmed(entity):
        start, end = re.fullmatch(r"(?:[Tt]he\s+)?(.+?)(?:\s?['’]s?)?", entity.text, re.DOTALL).span(1)
        return Span(entity.start_char + start, entity.start_char + end, SPACY_LABELS.get(entity.label_, entity.label_))

    return lambda texts: [Document(doc.text, list(map(trimmed, doc.ents))) for doc in nlp.pipe(texts)]


def bert():
    """Return the tagger of BERT, fine-tuned on CoNLL-2003, or None without transformers.

    It reads a paragraph at a time, and a word takes the tag of its first piece.
    """
    if not importlib.util.find_spec("transformers"):
        return None
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(BERT), AutoModelForTokenClassification.from_pretrained(BERT)

    def tag(texts):
        passages = sorted(
            (passage for number, text in enumerate(texts) for passage in _passages(number, text)), key=_size
        )
        spans = [[] for _ in texts]
        for first in range(0, len(passages), _BATCH):
            batch = passages[first : first + _BATCH]
            encoded = tokenizer([text for _, _, text in batch], padding=True, truncation=True, return_tensors="pt")
            with torch.inference_mode():
                best = model(**encoded).logits.argmax(-1).tolist()
            for (number, offset, _), pieces, numbers in zip(batch, encoded.encodings, best, strict=True):
                spans[number] += _spans(pieces, [model.config.id2label[tag] for tag in numbers], offset)
        return [
            Document(text, sorted(found, key=lambda span: span.start)) for text, found in zip(texts, spans, strict=True)
        ]

    return tag


def _passages(number, text):
    """Yield the paragraphs of a text, with their offsets. A long one is cut after a full stop, or else at a space."""
    longest = _MOST_CHARACTERS
    for found in re.finditer(
        rf"\S.{{0,{longest}}}$|\S.{{0,{longest}}}\.(?= )|\S.{{0,{longest}}}(?= )|\S+", text, re.MULTILINE
    ):
        yield number, found.start(), found[0]


def _size(passage):
    return len(passage[2])


def _spans(pieces, tags, offset):
    spans, previous = [], ""
    for word, group in groupby(zip(pieces.word_ids, pieces.offsets, tags, strict=True), key=lambda piece: piece[0]):
        _, extents, word_tags = zip(*group, strict=True)
        prefix, _, label = word_tags[0].partition("-") if word is not None else ("O", "", "")
        if label:
            start = spans.pop().start if prefix == "I" and label == previous else offset + extents[0][0]
            spans.append(Span(start, offset + extents[-1][1], label))
        previous = label
    return spans
