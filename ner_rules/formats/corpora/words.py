"""The words of a document, for the formats that are written word by word."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from ner_rules.document import Document
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import NEW_SENTENCE, NEW_WORD
from ner_rules.text.tokenizer.tokens import Tokens


def split_words(document: Document) -> tuple[list[tuple[int, int]], set[int]]:
    """Return the words' offsets, and the indices of the words that start a sentence.

    A document that came with tokens keeps them. Any other is split into words, and at its spans' edges.
    """
    if given := document.tokenization:
        return given.offsets(), set(given.sentence_starts())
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
            words += pairwise([start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end])
    return words, sentences
