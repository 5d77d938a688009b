"""Gold as flat arrays over the engine's tokens, with all the documents end to end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ner_rules.document import Document, Span
from ner_rules.structures.numpy_columns import Array, numbered, ranges, select_non_overlapping
from ner_rules.text.folding import fold, fold_case, one_line
from ner_rules.text.language import Language, english
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD, TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens

FOLDS = 10
_BLOCKS = 50  # runs of neighbouring sentences, which are dealt out to the folds
_SENTENCE = 400  # characters; documents that average less are taken for the sentences of longer texts


@dataclass(frozen=True)
class Spans:
    """Spans as parallel arrays. `start` and `end` are token indices, and `label` is a label's index."""

    start: Array
    end: Array
    label: Array

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Array) -> "Spans":
        return Spans(self.start[rows], self.end[rows], self.label[rows])

    def cover(self, size: int) -> Array:
        """Return for each token the number of the span that holds it, or -1. The spans must not overlap."""
        span_at = np.full(size + 1, -1)
        span_at[ranges(self.start, self.end)] = np.repeat(np.arange(len(self)), self.end - self.start)
        return span_at


def folds_of(documents: Sequence[Document], count: int) -> Array:
    """Assign each document to a cross-validation fold, round robin.

    If the documents are single sentences, runs of them are assigned together, since neighbours share their names.
    """
    are_sentences = sum(len(document.text) for document in documents) < _SENTENCE * len(documents)
    blocks = min(len(documents), _BLOCKS) if are_sentences else len(documents)
    return np.arange(len(documents)) * blocks // len(documents) % count


class GoldArrays:
    """The training documents, concatenated and tokenised, as NumPy arrays.

    A place is the gap before a token, and has that token's index. A stretch is the unit that a pattern tests: a word,
    or the part of a word before (head) or after (tail) a hyphen or apostrophe. Stretch 0 stands for no stretch. A type
    is a spelling in lower case.

    Attributes:
        size: the number of tokens.
        start, end: by token, its character offsets in `text`.
        document, fold: by token, its document and its cross-validation fold.
        sentence: by place, the number of its sentence.
        is_edge, is_spaced: by place, whether it is a word boundary, and whether it has white space.
        gold: the gold spans, with their labels numbered as in `labels`.
        stretch_start, stretch_end: by stretch, its range of tokens.
        words, heads: the stretches that are whole words, and those that are heads before a hyphen.
        cut_heads, cut_tails: the head and the tail at each hyphen or apostrophe inside a word.
        word_number: by token, the index of its word in `words`.
        word_from, word_to: by place, the word that starts there, and the word that ends there.
        tail_after: by token, the tail that follows if the token is a hyphen.
        spelling, type: by stretch, an index into `spellings`, and an index into `types`.
    """

    def __init__(
        self,
        documents: Sequence[Document],
        labels: Sequence[str],
        no_break_after: frozenset[str],
        language: Language | None = None,
    ) -> None:
        self.language = language or english()
        self.documents = documents
        self.labels = labels
        self.text = "\n\n".join(document.text for document in documents)
        self.offset = np.cumsum([0, *(len(document.text) + 2 for document in documents)])
        tokens = Tokens()
        tokens.scan(self.text)
        Segmenter(tokens, self.language, no_break_after).mark()
        self.size = tokens.count
        self.start, self.end = (np.array(column[: self.size], dtype=np.int64) for column in (tokens.start, tokens.end))
        self.flags = np.array(tokens.flags[: self.size + 1])
        self.first_token = np.searchsorted(self.start, self.offset)
        self.document = np.repeat(np.arange(len(documents)), np.diff(self.first_token))
        self.fold = folds_of(documents, FOLDS)[self.document]
        self.sentence = np.cumsum(self.flags & (NEW_SENTENCE | NEW_PARAGRAPH) != 0)
        self.is_edge = self.flags & NEW_WORD != 0
        self.is_spaced = self.flags & TOUCHES == 0
        self.gold = self.in_tokens((document.spans for document in documents), labels)

        folded = np.array([fold(tokens.lexemes.string(n)) for n in range(tokens.lexemes.count)], dtype=object)
        self.token_text = folded[np.array(tokens.lexeme[: self.size], dtype=np.int64)]
        self._find_stretches()

    def in_tokens(self, by_document: Iterable[Iterable[Span]], labels: Sequence[str]) -> Spans:
        """Convert each document's spans from character offsets to token indices.

        A span that starts or ends inside a token can never be found, and is left out.
        """
        number = {label: place for place, label in enumerate(labels)}
        rows = {
            (base + span.start, base + span.end, number[span.label])
            for base, document_spans in zip(self.offset.tolist(), by_document, strict=False)
            for span in document_spans
        }
        first, last, label = np.array(sorted(rows), dtype=np.int64).reshape(-1, 3).T
        start, end = np.searchsorted(self.end, first, "right"), np.searchsorted(self.start, last)
        spans = Spans(start, end, label)[start < end]
        first, last = first[start < end], last[start < end]
        return spans[(self.start[spans.start] >= first) & (self.end[spans.end - 1] <= last)]

    def _find_stretches(self) -> None:
        edges = np.flatnonzero(self.is_edge)
        is_hyphen = self.token_text == "-"
        cuts = np.flatnonzero((is_hyphen | (self.token_text == "'")) & ~self.is_edge[:-1] & ~self.is_edge[1:])
        self.word_number = np.cumsum(self.is_edge[:-1]) - 1
        word = self.word_number[cuts]
        self.stretch_start = np.concatenate([[0], edges[:-1], edges[word], cuts + 1])
        self.stretch_end = np.concatenate([[0], edges[1:], cuts, edges[word + 1]])
        numbers = np.arange(len(self.stretch_start))
        self.words, self.cut_heads, self.cut_tails = np.split(numbers[1:], np.cumsum([len(edges) - 1, len(cuts)]))
        self.heads = self.cut_heads[is_hyphen[cuts]]
        self.word_from, self.word_to, self.tail_after = np.zeros((3, self.size + 1), dtype=np.int64)
        self.word_from[edges[:-1]] = self.word_to[edges[1:]] = self.words
        self.tail_after[cuts[is_hyphen[cuts]]] = self.cut_tails[is_hyphen[cuts]]

        texts = self.token_text[self.stretch_start]
        for stretch in np.flatnonzero(self.stretch_end - self.stretch_start != 1):
            texts[stretch] = "".join(self.token_text[self.stretch_start[stretch] : self.stretch_end[stretch]])
        self.spellings, self.spelling = numbered(texts.tolist())
        self.types, self.type_of_spelling = numbered([fold_case(spelling) for spelling in self.spellings])
        self.type = self.type_of_spelling[self.spelling]  # a stretch's spelling in lower case
        self.stretch_fold = self.fold[self.stretch_start]

    @cached_property
    def outermost(self) -> Spans:
        """The gold without overlaps, as a pack could find it: of overlapping spans, the first and longest stays."""
        gold = self.gold
        return gold[select_non_overlapping(np.lexsort((-gold.end, gold.start)), gold.start, gold.end)]

    def stretch_on(self, start: Array, end: Array) -> Array:
        """Return the stretch on each range of tokens, or 0 if the range is not a stretch."""
        keys, wanted = self.stretch_start * (self.size + 1) + self.stretch_end, start * (self.size + 1) + end
        order = np.argsort(keys, kind="stable")
        found = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
        return np.where(keys[found] == wanted, found, 0)

    def before(self, place: Array) -> Array:
        """Return the word that ends at each place, or 0 at a sentence boundary."""
        return np.where(self.flags[place] & NEW_SENTENCE, 0, self.word_to[place])

    def after(self, place: Array) -> Array:
        """Return the word that starts at each place, or 0 at a sentence boundary."""
        return np.where(self.flags[place] & NEW_SENTENCE, 0, self.word_from[place])

    def phrase(self, start: int, end: int) -> str:
        """Return the text of a range of tokens, on a single line."""
        return one_line(self.text[self.start[start] : self.end[end - 1]])

    def each_document(self) -> Iterator[tuple[str, int, int]]:
        """Yield each document's text, with the start and end of its range of tokens."""
        bounds = self.first_token.tolist()
        return zip((document.text for document in self.documents), bounds, bounds[1:], strict=False)
