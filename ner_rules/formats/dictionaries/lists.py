"""A phrase a line: plain lists, and flashtext's keyword files with their `keyword=>clean name`."""

import re
from collections.abc import Iterator, Sequence

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.lines import split_lines
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.losses import Losses
from ner_rules.text.folding import one_line

_ARROW = "=>"


def read(text: str, file: str) -> Entries:
    lines = split_lines(text)
    numbers = [number for number, line in enumerate(lines, 1) if line and not line.isspace()]
    return Entries.trimmed(file, [lines[number - 1] for number in numbers], numbers)


def write(terms: Sequence[Term], losses: Losses) -> str:
    return "".join(f"{phrase}\n" for phrase in dict.fromkeys(term.phrase for term in terms))


def has_keywords(text: str) -> bool:
    return _ARROW in text and re.search(r"[^\s<=] *=> *\w", text) is not None


def read_keywords(text: str, file: str) -> Entries:
    return Entries.of(file, _keywords(text, file))


def _keywords(text: str, file: str) -> Iterator[Term]:
    for number, line in enumerate(split_lines(text), 1):
        keyword, _, name = line.partition(_ARROW)
        if keyword.strip() and _ARROW not in name:
            yield Term(keyword, Location(file, number), name=name.strip())
        elif line.strip():
            raise InputError(
                f"{excerpt(line)} is not `keyword=>clean name`; for a plain list, set format=list",
                Location(file, number),
            )


def write_keywords(terms: Sequence[Term], losses: Losses) -> str:
    fit = [term for term in terms if _ARROW not in f"{term.phrase} {term.name}"]
    losses.add(f"entries left out because they hold {_ARROW}", len(terms) - len(fit))
    names = {term.phrase: one_line(term.name) for term in reversed(fit)}  # the first listed wins
    losses.add("second readings of a phrase left out", len(fit) - len(names))
    phrases = dict.fromkeys(term.phrase for term in fit)
    return "".join(f"{phrase}{_ARROW}{names[phrase]}\n" if names[phrase] else f"{phrase}\n" for phrase in phrases)
