"""Dictionaries in CSV or TSV."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ner_rules.errors import InputError, excerpt
from ner_rules.formats.dictionaries.entries import Entries, Layout, Term
from ner_rules.formats.dictionaries.options import ReadOptions, advice
from ner_rules.formats.dictionaries.tables import table, vocabularies
from ner_rules.formats.dictionaries.tables.columns import named_by_user
from ner_rules.formats.tables import delimited
from ner_rules.formats.tables.grid import write_rows


def read(text: str, file: str, options: ReadOptions, format: str) -> Entries:
    if vocabularies.is_umls(text):
        rows, delimiter = delimited.unquoted_rows(text, "|"), "|"
    else:
        rows, delimiter = delimited.read(text, file, format, named_by_user(options))
    entries, columns = table.read(file, rows, options)
    if columns is None:
        return entries
    is_guessed = not (any(columns.headings) or options.phrase or options.label)
    if is_guessed and entries.labels and delimiter == "," and not re.search(r",\S", text):
        _refuse_inverted_names(entries)
    roles = {role: found[0] for role, found in columns.roles.items() if found}
    roles.setdefault("phrase", roles.get("synonyms", 0))
    wrapped = {row.line for row, below in pairwise(rows) if below.line > row.line + 1}
    wrapped |= {row.line for row in rows[-1:] if any("\n" in cell for cell in row.cells)}
    return replace(entries, layout=Layout(delimiter, columns.width, roles, wrapped))


def _refuse_inverted_names(entries: Entries) -> None:
    """Raise an error if the lines may be names such as `Smith, John` or `Austin, TX`, and not phrases and labels."""
    doubtful = (term for term in entries.terms() if term.label and not (term.label.isupper() and len(term.label) > 2))
    if term := next(doubtful, None):
        raise InputError(
            f"is {excerpt(term.label)} a label, or a part of the name? If each line is one name, "
            f"{advice(entries.file, 'format', 'list')}; if not, add a first row that says phrase,label",
            term.where,
        )


def write(terms: Sequence[Term], delimiter: str) -> str:
    stream = io.StringIO()
    write_rows(table.grid(terms), stream, delimiter)
    return stream.getvalue()
