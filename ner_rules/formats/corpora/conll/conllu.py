"""CoNLL-U. It has no column for entities, so their tags are under some key in the last column, MISC."""

import re

from ner_rules.errors import InputError, suggest
from ner_rules.files.lines import split_lines
from ner_rules.formats.corpora.conll.tagset import TagLayout, split_tag
from ner_rules.formats.source import Source

_ROW = re.compile(r"(\d+([-.]\d+)?)\t([^\t]+)(?:\t[^\t]+){4}\t(?:\d+|_)(?:\t[^\t]+){2}\t([^\t]+)\s*")


def recognises(sample: str) -> bool:
    lines = [line for line in split_lines(sample[:50_000])[:-1] if line.strip() and not line.startswith("#")]
    return bool(lines) and all(map(_ROW.fullmatch, lines))


def with_tag_columns(source: Source) -> tuple[str, TagLayout, str | None]:
    """Rewrite the file line for line as plain CoNLL, with a column for each MISC key that holds tags.

    Returns:
        The text, its layout, and the number of the column whose key the user asked for.
    """
    lines = split_lines(source.text)
    rows = {number: (row, _misc(row[4])) for number, line in enumerate(lines) if (row := _ROW.fullmatch(line))}
    pairs = dict.fromkeys(pair for _, misc in rows.values() for pair in misc.items())
    others = {key for key, value in pairs if split_tag(value) is None}
    keys = list(dict.fromkeys(key for key, _ in pairs if key not in others))
    asked = source.reading.tag_column
    if not keys and source.is_gold:
        raise InputError("this CoNLL-U file has no entity tags, such as NE=B-PER, in its last column", source.name)
    if asked and asked not in keys:
        raise InputError(f"there are no tags under {asked}; {suggest(asked, keys)}", source.name)
    keys = [asked] if asked else keys or [""]
    for number, (row, misc) in rows.items():
        tags = [] if row[2] else [misc.get(key, "O") for key in keys]  # a contraction's line has none
        lines[number] = "\t".join([row[1], row[3], *tags])
    return "\n".join(lines), TagLayout(1, tuple(range(2, 2 + len(keys))), 2 + len(keys)), "3" if asked else None


def _misc(field: str) -> dict[str, str]:
    pairs = (item.rpartition("=") for item in field.strip().split("|"))
    return {key: value for key, _, value in pairs if value != "_"}
