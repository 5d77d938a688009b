"""Divides gold by how its documents were chosen, which decides whether they may be learned from or scored.

A document's field `sample` says how. With any other value, or none, the document counts as `TUNING`.
"""

from collections.abc import Collection, Iterable
from itertools import compress, islice

from ner_rules.document import Corpus, Document

FIELD = "sample"
TUNING = "tuning"  # drawn at random
HELD_OUT = "held-out"  # drawn at random, and never to be learned from
PICKED = "picked"  # chosen for being informative, so it never counts toward an estimate


def sample_of(document: Document) -> str:
    """Return `TUNING`, `HELD_OUT` or `PICKED`."""
    value = document.extra.get(FIELD)
    return str(value) if value in (HELD_OUT, PICKED) else TUNING


def to_learn_from(corpus: Corpus) -> Corpus:
    """Return all but the held-out documents."""
    return in_samples(corpus, (TUNING, PICKED))


def held_out(corpus: Corpus) -> Corpus:
    """Return the held-out documents."""
    return in_samples(corpus, (HELD_OUT,))


def for_estimates(corpus: Corpus) -> Corpus:
    """Return all but the picked documents."""
    return in_samples(corpus, (TUNING, HELD_OUT))


def in_samples(corpus: Corpus, samples: Collection[str]) -> Corpus:
    """Return the documents of these samples, with the corpus's name, files and notes; or the corpus, if that is all."""
    is_kept = [sample_of(document) in samples for document in corpus]
    if all(is_kept):
        return corpus
    subset = with_documents(corpus, compress(corpus, is_kept))
    flags = iter(is_kept)
    sizes = [(name, sum(islice(flags, size))) for name, size in corpus.parts]
    subset.parts = [(name, size) for name, size in sizes if size]
    return subset


def with_documents(corpus: Corpus, documents: Iterable[Document]) -> Corpus:
    """Return other documents as a corpus with the name, files, repairs and notes of `corpus`."""
    other = Corpus(documents, corpus.name)
    other.files, other.notes = corpus.files.copy(), corpus.notes.copy()
    other.repair, other.repairs = corpus.repair, corpus.repairs
    return other
