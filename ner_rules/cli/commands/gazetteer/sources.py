"""The `[LABEL=]FILE[:key=value,...]` arguments of these commands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ner_rules.cli.options.packs import labelled_path
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.formats.dictionaries.readers import read_entries
from ner_rules.packs.loading.combine import label_for
from ner_rules.packs.loading.resolve import check_entries


def read_dictionary(
    argument: str, case: str | None, encoding: str | None = None, strict: bool = True
) -> tuple[Entries, list[Term]]:
    """Return what the file holds, and its terms labelled as -g would label them. Unless `strict`, some may lack one."""
    label, written = labelled_path(argument)
    path, reading = split_options(written)
    entries = read_entries(path, replace(reading, encoding=reading.encoding or encoding or ""), label)
    label = label_for(entries, label)
    check_entries(entries if strict else replace(entries, labels=None), label, case or entries.usual_case)
    return entries, list(entries.terms(label or ""))


def relabelled(terms: Iterable[Term], settings: Settings) -> Iterator[Term]:
    """Apply --map and --labels."""
    for term in terms:
        if label := settings.relabel(term.label):
            yield term if label == term.label else term._replace(label=label)
