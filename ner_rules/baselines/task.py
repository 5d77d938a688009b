"""The input that the taggers share, and the conversion between spans and BIOES tags."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from ner_rules.document import Document, Span, labels_in
from ner_rules.engine.extractor import Extractor
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans, folds_of
from ner_rules.structures.numpy_columns import Array

# Tag 0 is outside any entity. Label `n` has the four tags `4 * n + 1 + role`, with these roles.
BEGIN, CONTINUE, END, SINGLE = range(4)


class Task:
    """The training documents followed by the texts to tag, as a single sequence of tokens.

    Attributes:
        known: the number of training tokens, which come first.
        tags: the gold tag of each training token. Of nested spans, only the outermost count.
    """

    def __init__(self, train: Sequence[Document], texts: Sequence[Document], pack: Extractor | None) -> None:
        self.train = train
        self.texts = texts
        self.pack = pack
        self.labels = labels_in(train)
        self.sample = GoldArrays([*train, *(Document(document.text) for document in texts)], self.labels, frozenset())
        self.known = int(self.sample.first_token[len(train)])
        self.tags = tags_of(self.sample.outermost, self.sample.size)[: self.known]

    @cached_property
    def sentences(self) -> list[slice]:
        starts = np.flatnonzero(np.diff(self.sample.sentence, prepend=-1)).tolist()
        return [slice(start, end) for start, end in pairwise(starts)]

    @property
    def known_sentences(self) -> list[slice]:
        return [sentence for sentence in self.sentences if sentence.start < self.known]

    @property
    def new_sentences(self) -> list[slice]:
        return [sentence for sentence in self.sentences if sentence.start >= self.known]

    def folds(self, count: int) -> Array:
        """Return the cross-validation fold of each training token."""
        return np.asarray(folds_of(self.train, count)[self.sample.document[: self.known]])

    def spans(self, tags: Array) -> Spans:
        """Decode the tags of all the tokens leniently: a tag that cannot continue an entity opens a new entity."""
        label, role = np.divmod(np.append(tags, 0) - 1, 4)
        goes_on = np.isin(role, (CONTINUE, END)) & np.isin(np.roll(role, 1), (BEGIN, CONTINUE))
        goes_on &= (label == np.roll(label, 1)) & (self.sample.sentence == np.roll(self.sample.sentence, 1))
        start, end = np.flatnonzero(~goes_on)[:-1], np.flatnonzero(~goes_on)[1:]
        return Spans(start, end, label[start])[label[start] >= 0]

    def documents(self, new_tags: Array, method: str) -> list[Document]:
        """Return the texts with the spans of these tags, which name the method as their rule."""
        sample, found = self.sample, self.spans(np.append(np.zeros(self.known, dtype=np.int64), new_tags))
        tagged = [replace(document, spans=[]) for document in self.texts]
        for start, end, label in zip(found.start, found.end, found.label, strict=True):
            document, offset = tagged[sample.document[start] - len(self.train)], sample.offset[sample.document[start]]
            first, last = int(sample.start[start] - offset), int(sample.end[end - 1] - offset)
            document.spans.append(Span(first, last, self.labels[label], document.text[first:last], rule=method))
        return tagged


def tags_of(spans: Spans, size: int) -> Array:
    """Encode spans as a BIOES tag for each of `size` tokens."""
    span_at = spans.cover(size)[:size]
    tags = np.append(4 * spans.label + 1 + CONTINUE, 0)[span_at]
    tags[spans.start] = 4 * spans.label + 1 + BEGIN
    tags[spans.end - 1] = 4 * spans.label + 1 + np.where(spans.end - spans.start == 1, SINGLE, END)
    return np.asarray(tags)


def begin_or_continue(tags: Array) -> Array:
    """Convert BIOES tags to IOB2."""
    role = (tags - 1) % 4
    return np.where(tags == 0, 0, tags - role + np.where(np.isin(role, (BEGIN, SINGLE)), BEGIN, CONTINUE))
