"""GATE gazetteers: a .def file of `list.lst:major:minor` lines, and its lists, whose lines may add features."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.decoding import read_text
from ner_rules.files.lines import split_lines
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.options import NONE, ReadOptions, choice
from ner_rules.formats.losses import Losses
from ner_rules.text.folding import one_line

_TYPES = {"major": "majorType", "minor": "minorType", "language": "language", "annotation": "annotationType"}
_FEATURE = re.compile(r"([\t:&@|;])\w+=")


def is_index(text: str) -> bool:
    """Does the text start as a .def file does?"""
    return re.match(r"\s*[^:\n]+\.lst:", text[:500]) is not None


def read(text: str, path: Path, options: ReadOptions) -> Entries:
    """Read a .def file with all the lists that it names, or a single .lst file."""
    file = str(path)
    if path.suffix.lower() != ".def" and not is_index(text):
        return Entries.of(file, _list_terms(text, file, options.separator, "", {}))
    label_type = _TYPES[choice(file, "label", options.label, ("major", "minor", "annotation")) or "major"]
    terms: list[Term] = []
    lines: list[int] = []
    for number, line in enumerate(split_lines(text), 1):
        if not line.strip() or line.startswith("#"):
            continue
        name, *values = map(str.strip, line.split(":"))
        if not any(values[:1]):
            raise InputError(f"{excerpt(line)} is not `list.lst:majorType`", Location(file, number))
        list_file = path.parent / name
        if not list_file.is_file():
            raise InputError(f"there is no file {list_file}; paths are relative to this file", Location(file, number))
        types = {key: value for key, value in zip(_TYPES.values(), values, strict=False) if value}
        label = types.pop(label_type, values[0])
        content = read_text(list_file, options.encoding or None)
        terms += _list_terms(content, str(list_file), options.separator, label, types)
        lines += [number] * (len(terms) - len(lines))
    return replace(Entries.of(file, terms), lines=lines, origins=[term.where for term in terms])


def _list_terms(text: str, file: str, separator: str, label: str, types: dict[str, str]) -> Iterator[Term]:
    """Yield the terms of a .lst file, with `types` and each line's features as attributes.

    GATE is told the separator of features. If the user names none, the first line with a feature shows it.
    """
    found = re.search(r"(\t)\w+=", text) or _FEATURE.search(text)
    separator = separator or (found[1] if found else NONE)
    split = re.compile(re.escape(separator) + r"(?=\w+=)").split
    for number, line in enumerate(split_lines(text), 1):
        phrase, *pairs = [line] if separator == NONE else split(line)
        features = {key: value.strip() for key, _, value in (pair.partition("=") for pair in pairs)}
        if phrase.strip():
            id, name = features.pop("id", ""), features.pop("name", "")
            yield Term(phrase, Location(file, number), label, id, name, {**types, **features} if features else types)
        elif pairs:
            raise InputError("this line has no phrase; fill it in or delete the line", Location(file, number))


def write(terms: Sequence[Term], path: Path, losses: Losses) -> dict[Path, str]:
    """Return the files to write: a .lst file for each label, and last the index. A .lst `path` is written alone."""
    if path.suffix.lower() == ".lst":
        losses.add("labels left out", len({term.label for term in terms}))
        return {path: "".join(_line(term, losses) for term in terms)}
    by_label = defaultdict(list)
    for term in terms:
        by_label[losses.substitute(":", "_", term.label, "labels with _ for a colon")].append(_line(term, losses))
    files, index = {}, []
    for number, (label, lines) in enumerate(by_label.items(), 1):
        # The number keeps labels apart that differ only in case or punctuation.
        name = re.sub(r"[^\w-]", "_", f"{path.stem}-{number}-{label}")[:100] + ".lst"
        files[path.with_name(name)] = "".join(lines)
        index.append(f"{name}:{label}\n")
    return {**files, path: "".join(index)}


def _line(term: Term, losses: Losses) -> str:
    features = {"id": term.id, "name": term.name}
    for key, value in term.attributes.items():
        features.setdefault(losses.substitute(r"\W", "_", key, "attributes with _ in their name"), value)
    pairs = [f"{key}={one_line(value)}" for key, value in features.items() if value]
    if not pairs and _FEATURE.search(term.phrase):
        pairs = ["id="]  # shows the reader that tabs set features apart, so that the phrase is kept whole
    return "\t".join([term.phrase, *pairs]) + "\n"
