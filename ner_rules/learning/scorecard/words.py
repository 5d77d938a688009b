"""Chooses the words that are candidates for being part of a name. In a script without spaces they are characters."""

from collections.abc import Iterator

import numpy as np

from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.packs.editing.naming import Naming
from ner_rules.structures.numpy_columns import Array

_CUT_SHARE = 0.015  # of the gold's names that must start or end inside a word, for candidates to do so


def cuts_words(sample: GoldArrays) -> bool:
    """Return whether names are often parts of words, as in `l'Europe` or `cocaine-induced`."""
    gold = sample.outermost
    return bool(np.mean(~sample.is_edge[gold.start] | ~sample.is_edge[gold.end]) >= _CUT_SHARE)


def word_candidates(tagging: Tagging, clues: Clues, naming: Naming) -> Iterator[tuple[str, str, Spans]]:
    """Yield the name, pattern and untagged matches of each rule for candidates. The earlier rule wins an overlap."""
    sample = tagging.judge.sample
    is_taken = tagging.span_at >= 0

    def take(stretches: Array) -> Spans:
        """Take the longest of these stretches in each word, of those that are free."""
        before = np.append(0, is_taken.cumsum())
        start, end = sample.stretch_start[stretches], sample.stretch_end[stretches]
        spans = Spans(start, end, start)[np.argsort(start - end, kind="stable")]
        spans = spans[before[spans.end] == before[spans.start]]
        spans = spans[np.unique(sample.word_number[spans.start], return_index=True)[1]]
        is_taken[spans.cover(sample.size) >= 0] = True
        return spans

    heads, tails, outsiders = (
        f"${naming.gazetteer_name(name)}" for name in ("loose heads", "loose tails", "outsiders")
    )
    joint = """~ ("-" | "'") ~"""
    if cuts_words(sample):
        yield (
            "word-before-tail",
            f"<Any> {joint} {tails}",
            take(sample.cut_heads[clues.passing(tails, sample.cut_tails)]),
        )
        yield (
            "word-after-head",
            f"{heads} {joint} <Any>",
            take(sample.cut_tails[clues.passing(heads, sample.cut_heads)]),
        )
    pattern = f"Any & !{outsiders}" if outsiders in clues.tests else "Any"
    if outsiders in clues.tests and "Cap" in clues.tests:
        pattern = f"Cap | ({pattern})"
    yield (
        "word",
        pattern,
        take(sample.words[clues.passing("Cap", sample.words) | ~clues.passing(outsiders, sample.words)]),
    )
