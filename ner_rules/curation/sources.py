"""Reads the gazetteers that are to be checked, cleaned or grown, as rows with labels."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.formats.dictionaries.readers import read_entries
from ner_rules.packs.loading.combine import label_for
from ner_rules.packs.loading.resolve import check_entries
from ner_rules.packs.locate import GazetteerInput


class GazetteerSource(NamedTuple):
    """What a file holds, and its rows labelled as `load` would label them."""

    entries: Entries
    terms: list[Term]


def read_gazetteer(
    label: str | None, source: GazetteerInput, case: str | None, encoding: str | None = None, strict: bool = True
) -> GazetteerSource:
    """Read a file, which may have `:key=value` options, or take phrases as they are.

    Unless `strict`, rows without a label are kept, so that a check can report them.
    """
    if isinstance(source, str | os.PathLike):
        path, reading = split_options(source)
        entries = read_entries(path, replace(reading, encoding=reading.encoding or encoding or ""), label)
    else:
        phrases = list(source)
        entries = Entries(f"<{label}>", phrases, range(1, len(phrases) + 1))
    label = label_for(entries, label)
    check_entries(entries if strict else replace(entries, labels=None), label, case or entries.usual_case)
    return GazetteerSource(entries, list(entries.terms(label or "")))


def relabelled(terms: Iterable[Term], settings: Settings) -> Iterator[Term]:
    """Rename the terms' labels, and leave out those that are not wanted."""
    for term in terms:
        if label := settings.relabel(term.label):
            yield term if label == term.label else term._replace(label=label)
