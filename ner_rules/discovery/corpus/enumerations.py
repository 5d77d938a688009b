"""The lists in a corpus: enumerations in sentences, bullet lists, and the columns of tables."""

import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.corpus.word_index import BULLETS
from ner_rules.document import Span
from ner_rules.structures.numpy_columns import Array

_MARKS = (",", "/", "、")
_BULLET = re.compile(rf"([ \t]*)(?:[{BULLETS}]|\d{{1,3}}[.)])[ \t]+([^\t\r\n,:;(]*[^\s,:;(.])")
# A bullet or a row; or else the first character of a line of prose, which ends a block. An indent makes no row.
_LINE = re.compile(rf"(?m)^(?:{_BULLET.pattern}.*|(?:[^|\n]*\||[ \t]*\S[^\t\n]*\t).*|\S)")


class LayoutMarker:
    """Marks each item of a bullet list, and each cell of a table, with the number of its list or column.

    An HTML page has become such lines by the time that it gets here.
    """

    def __init__(self) -> None:
        self.numbers = count()

    def __call__(self, text: str) -> Iterator[Span]:
        for kind, block in groupby(_LINE.finditer(text), _kind_of_line):
            if kind == "list":
                yield from self._items(block)
            elif kind == "table":
                yield from self._cells(block)

    def _items(self, lines: Iterable[re.Match[str]]) -> Iterator[Span]:
        """Mark the items of a bullet list. The items that are indented under another form a list of their own."""
        open_lists: dict[int, int] = {}  # by indent
        for line in lines:
            indent = len(line[1].expandtabs())
            open_lists = {depth: number for depth, number in open_lists.items() if depth <= indent}
            yield Span(*line.span(2), str(open_lists.setdefault(indent, next(self.numbers))))

    def _cells(self, lines: Iterable[re.Match[str]]) -> Iterator[Span]:
        number = next(self.numbers)
        for line in lines:
            start = line.start()
            for column, cell in enumerate(re.split(r"[\t|]", line[0])):
                if any(map(str.isalpha, cell)):
                    yield Span(start, start + len(cell), f"{number}.{column}")
                start += len(cell) + 1


def _kind_of_line(line: re.Match[str]) -> str:
    if line[2]:
        return "list"
    return "table" if len(line[0]) > 1 else "prose"


def linked(counts: Counts) -> tuple[Array, Array]:
    """Return the pairs of coordinated mentions, which have only a comma or a conjunction between them.

    Of several mentions that start or end at the same place, the longest counts.
    """
    index = counts.index
    is_link = index.among(*_MARKS, *index.language.conjunctions) & ~index.opens
    by_end, by_start = np.lexsort((-counts.start, counts.end)), np.lexsort((counts.end, counts.start))
    left = by_end[np.diff(counts.end[by_end], append=-1) != 0]
    left = left[is_link[counts.end[left]]]
    after = counts.end[left] + 1
    after += is_link[after]
    right = by_start[np.searchsorted(counts.start[by_start], after, "right") - 1]
    found = (counts.start[right] == after) & ~index.opens[after]
    return left[found], right[found]


def in_series(counts: Counts) -> tuple[Array, Array]:
    """Return the pairs of `linked` that are in a series: one with a conjunction, or with at least four items.

    Two or three items with only commas between them are more often clauses, or a name and its apposition.
    """
    left, right = linked(counts)
    chain = _chains(counts, left, right)[left]
    has_conjunction = ~counts.index.among(",")[counts.start[right] - 1]
    is_series = (np.bincount(chain, has_conjunction) > 0) | (np.bincount(chain) >= 3)
    return left[is_series[chain]], right[is_series[chain]]


def _chains(counts: Counts, left: Array, right: Array) -> Array:
    """Number the mentions so that those linked to each other, directly or not, have the same number."""
    size = len(counts.start)
    graph = sparse.coo_array((np.ones(len(left)), (left, right)), shape=(size, size))
    return np.asarray(connected_components(graph)[1])


def members(counts: Counts, links: tuple[Array, Array] | None = None) -> Any:
    """Return a sparse matrix of which list has which candidate. Duplicate lists are left out.

    `links` has the coordinated mentions, and is by default the result of `linked`.
    """
    left, right = links or linked(counts)
    size, chain = len(counts.start), _chains(counts, left, right)
    mentions = np.union1d(left, right)
    marks = counts.index.marks["layout"]
    laid_out = np.array(list(map(counts.at, marks.start, marks.end)), dtype=np.int64)
    lists = np.append(chain[mentions], size + marks.label[laid_out >= 0]).tolist()
    items = np.append(counts.candidate[mentions], laid_out[laid_out >= 0]).tolist()
    groups = (
        frozenset(item for _, item in rows)
        for _, rows in groupby(sorted(zip(lists, items, strict=True)), lambda row: row[0])
    )
    distinct = [sorted(group) for group in dict.fromkeys(groups) if len(group) > 1]
    columns = np.array([item for group in distinct for item in group], dtype=np.int32)
    bounds = np.cumsum([0, *map(len, distinct)])
    return sparse.csr_array(
        (np.ones(len(columns), dtype=np.float32), columns, bounds), shape=(len(distinct), len(counts))
    )
