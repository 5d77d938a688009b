"""Turns spans into labelled tokens, for token-level scoring (the `token` criterion).

The tokens are those of the gold file if it has any, as CoNLL does, and otherwise a simple regex's. The tagger's
tokenizer is never used.
"""

import re
from collections import defaultdict

import numpy as np

from ner_rules.document import Tokenization
from ner_rules.evaluation.matching.span_table import Ints, Sides, SpanTable
from ner_rules.structures.numpy_columns import ranges

_TOKEN = re.compile(r"\w+|[^\w\s]")


def labelled_tokens(sides: Sides) -> tuple[SpanTable, SpanTable]:
    """Return the gold and the predicted tokens. A token has a row for each label whose spans overlap it."""
    starts, ends = _tokens(sides)
    documents = np.searchsorted(sides.offsets, starts, "right") - 1

    def cover(spans: SpanTable) -> SpanTable:
        spans = spans[np.argsort(spans.label, kind="stable")]
        shift = spans.label * len(starts)
        first = np.searchsorted(ends, spans.start, "right") + shift
        last = np.searchsorted(starts, spans.end) + shift
        # Leaving out what an earlier span of the label covers keeps nested spans linear.
        first[1:] = np.maximum(first[1:], np.maximum.accumulate(last)[:-1])
        label, token = np.divmod(ranges(first, np.maximum(first, last)), max(len(starts), 1))
        return SpanTable(starts[token], ends[token], label, documents[token], token)

    return cover(sides.gold), cover(sides.predicted)


def _tokens(sides: Sides) -> tuple[Ints, Ints]:
    """Return the starts and ends of the tokens: those of the gold's file if it has any, or else a regex's."""
    found: list[tuple[int, int]] = []
    by_table: defaultdict[int, list[tuple[Tokenization, int]]] = defaultdict(list)
    offsets = sides.offsets.tolist()
    for number in np.union1d(sides.gold.document, sides.predicted.document).tolist():
        document, offset = sides.documents[number], offsets[number]
        if document.tokenization:
            by_table[id(document.tokenization.table)].append((document.tokenization, offset))
        else:
            found += [(offset + match.start(), offset + match.end()) for match in _TOKEN.finditer(document.text)]
    parts = [np.array(found, np.int64).reshape(-1, 2).T]
    for users in by_table.values():
        first, last, shift = np.array([(tokens.first, tokens.last, offset) for tokens, offset in users]).T
        table = users[0][0].table
        parts.append(
            np.array([table.starts, table.ends], np.int64)[:, ranges(first, last)] + shift.repeat(last - first)
        )
    starts, ends = np.sort(np.concatenate(parts, axis=1), kind="stable")
    return starts, ends
