"""Prepares gold as training data, for the rule learner and the supervised taggers alike."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ner_rules.document import Corpus, Document, Span, labels_in
from ner_rules.errors import InputError, counted, option, warn
from ner_rules.evaluation.samples import to_learn_from
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.corpora.words import split_words
from ner_rules.packs.model import is_hidden
from ner_rules.text.features import CLASSES

FEWEST_ENTITIES = 20
_DISTINCTIVE_LENGTH = 40  # letters; a shorter sentence may recur by chance
_OVERLAP = 0.05  # the share of held-out sentences that may be in the training data without a warning


def relabelled(gold: Iterable[Document], settings: Settings, name: str = "") -> Corpus:
    """Return the documents with the spans that are scored, under the labels that they are scored by."""
    corpus = Corpus(name=name)
    for document in gold:
        spans = [
            Span(span.start, span.end, span.label, document.text[span.start : span.end], rule=span.rule)
            for span in settings.relabelled(document.spans)
        ]
        corpus.append(
            Document(document.text, spans, document.id, document.extra, document.tokenization, document.origin)
        )
    return corpus


def training_gold(gold: Corpus, settings: Settings) -> Corpus:
    """Return the gold's documents that are not held out, relabelled. Raise an InputError if they are too few."""
    settings.warn_unused(labels_in(gold))
    corpus, name = relabelled(to_learn_from(gold), settings, gold.name), gold.name or "the gold"
    labels = [span.label for document in corpus for span in document.spans if span.text.strip()]
    if len(labels) < FEWEST_ENTITIES:
        left = " outside its held-out documents" if len(corpus) < len(gold) else ""
        if settings.labels is not None or settings.label_map:
            left += f" once {option('label_map')} and {option('labels')} have been applied"
        raise InputError(
            f"{name} has {counted(len(labels), 'entity', 'entities')}{left}, too few to learn from; label "
            f"{FEWEST_ENTITIES} at the very least, or list the names that you know and try `gazetteer grow`"
        )
    if hidden := next(filter(is_hidden, labels), None):
        text = f"a label that starts with _ is never output; pass {option('label_map')} {hidden}={hidden.lstrip('_')}"
        raise InputError(text, gold.name) if gold.name else InputError(f"{name}: {text}")
    return corpus


def transcript(document: Document) -> Document:
    """Return the document as speech recognition would give it: in lower case, and without punctuation."""
    plain = Document(document.text, [], tokenization=document.tokenization)
    words = [(start, end) for start, end in split_words(plain)[0] if not CLASSES["Punct"](document.text[start:end])]
    pieces, places, length = [], [], 0
    for (_, previous), (start, end) in pairwise([(0, words[0][0] if words else 0), *words]):
        gap = document.text[previous:start]
        if gap:
            gap = "\n\n" if re.search(r"\n\s*\n", gap) else " "
        # A letter that lengthens in lower case would move the offsets.
        pieces.append(gap + "".join(letter.lower()[0] for letter in document.text[start:end]))
        places.append(length + len(gap))
        length += len(pieces[-1])
    text, starts, ends = "".join(pieces), [start for start, _ in words], [end for _, end in words]
    spans = []
    for span in document.spans:
        first, last = bisect_right(ends, span.start), bisect_left(starts, span.end) - 1
        if first <= last:
            start = places[first] + max(0, span.start - starts[first])
            end = places[last] + min(span.end, ends[last]) - starts[last]
            spans.append(Span(start, end, span.label, text[start:end], rule=span.rule))
    return Document(text, spans, document.id, document.extra)


def in_pieces(documents: Sequence[Document], wanted: int) -> list[Document]:
    """Split the documents between sentences if there are fewer than `wanted`, so that some can be held out."""
    if len(documents) >= wanted:
        return list(documents)
    size = sum(len(document.text) for document in documents) // (2 * wanted)
    return [piece for document in documents for piece in _pieces(document, size)]


def _pieces(document: Document, size: int) -> Iterator[Document]:
    words, openers = split_words(document)
    inside = {at for span in document.spans for at in range(span.start + 1, span.end)}
    cuts = [0]
    for at in (words[opener][0] for opener in sorted(openers)):
        if at - cuts[-1] > size and at not in inside:
            cuts.append(at)
    for start, end in pairwise([*cuts, len(document.text)]):
        within = [span for span in document.spans if start <= span.start < end]
        spans = [span.replace(start=span.start - start, end=span.end - start) for span in within]
        yield Document(document.text[start:end], spans, document.id, document.extra)


def warn_of_overlap(train: Iterable[Document], held_out: Corpus) -> None:
    """Warn of leakage: sentences of the held-out text that are also in the training data."""
    known, sentences = set(_sentences(train)), list(_sentences(held_out))
    shared = sum(sentence in known for sentence in sentences)
    if shared > _OVERLAP * len(sentences):
        warn(
            f"{shared / len(sentences):.0%} of the sentences of {held_out.name or 'the held-out text'} are in the "
            "training gold too, so its scores will be too high; keep the two apart"
        )


def _sentences(documents: Iterable[Document]) -> Iterator[str]:
    """Yield the sentences as letters and digits only, since two files may space or split a text differently."""
    for document in documents:
        sentences = [re.sub(r"[\W_]+", "", part).lower() for part in re.split(r"[.!?。]", document.text)]
        distinctive = [text for text in sentences if len(text.encode(errors="replace")) >= _DISTINCTIVE_LENGTH]
        yield from distinctive or ["".join(sentences)]
