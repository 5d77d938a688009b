"""Reads and checks a language file."""

import re
from pathlib import Path
from typing import Any

from ner_rules.errors import InputError, Message, PackError, suggest
from ner_rules.files.decoding import read_text
from ner_rules.packs.keys import Key
from ner_rules.packs.loading import yaml_tree
from ner_rules.packs.loading.fields import Reader
from ner_rules.packs.loading.yaml_tree import Fields, Scalar
from ner_rules.packs.locate import PackFileError, beside, neighbours
from ner_rules.text import stems
from ner_rules.text.language import KINDS
from ner_rules.values.conventions import DATE_ORDERS, DECIMAL_MARKS
from ner_rules.values.durations import TIME_UNITS
from ner_rules.values.vocabulary import GLOSSES

SOURCES = ("cldr", "spacy")
_OPTIONS = {
    "sources": SOURCES,
    "noun_case": ("lower", "capital"),
    "ordinal_mark": ("dot", "none"),
    "date_order": DATE_ORDERS,
    "decimal_mark": DECIMAL_MARKS,
    "clock": ("12", "24"),
}
_KEYS = {name: Key("", options=_OPTIONS.get(name, ())) for name in ("code", "sources", *KINDS)}
_WHOLE_NUMBER = (r"[1-9]\d{0,17}", "a whole number above 0")
# For each table, a regex for the meanings that it may have, and their description.
_MEANINGS = {
    "numbers": (r"\d{1,18}(\.\d{1,9})?", "a number"),
    **dict.fromkeys(("ordinals", "scales", "money_scales", "fractions"), _WHOLE_NUMBER),
    "months": ("[1-9]|1[012]", "a number from 1 to 12"),
    "weekdays": ("[1-7]", "a number from 1 to 7"),
    "periods": (rf"([1-9]\d{{0,3}} )?({'|'.join(TIME_UNITS)})", f"one of {', '.join(TIME_UNITS)}, or as in 10 year"),
    "glosses": ("|".join(GLOSSES), f"one of: {', '.join(GLOSSES)}"),
}


def read(path: Path) -> tuple[dict[str, Any], list[str]]:
    """Return a language file's keys, as `Language.extended` takes them, and all the files that it consists of."""
    problems: list[Message] = []
    try:
        tree = yaml_tree.parse(read_text(path), str(path), problems)
    except InputError as error:
        raise PackFileError(error.message, files=[path]) from None
    if tree is None:
        raise PackError(Message("the file is empty; start it with the language's code, as in `code: da`", path))
    reader = _Reader(Reader(tree, "a language", _KEYS, problems), path)
    keys = {name: reader.value(name) for name in reader.fields.values}
    if "code" not in keys:
        reader.fields.lacks("a code, as in `code: da`")
    if problems:
        raise PackError(*problems)
    return keys, reader.files


class _Reader:
    def __init__(self, fields: Reader, path: Path) -> None:
        self.fields = fields
        self.problems = fields.problems
        self.folder = path.parent
        self.files = [str(path)]

    def value(self, name: str) -> object:
        fields, kind = self.fields, KINDS.get(name)
        if kind == "words":
            return self._words(name)
        if kind == "table":
            return self._table(name)
        if kind == "files":
            return [str(self._file(line).resolve()) for line in fields.lines(name)]
        if name == "stemmer":
            return fields.option(name, [stems.LIGHT, *stems.languages()])
        if name == "sources":
            return fields.options(name)
        return fields.text(name) if name == "code" else fields.option(name)

    def _words(self, name: str) -> list[str]:
        tree = self.fields.values[name]
        if not isinstance(tree, Fields):
            lines = [line.text for line in self.fields.lines(name)]
        elif file := Reader(tree, name, {"file": Key("")}, self.problems).scalar("file"):
            lines = read_text(self._file(file)).splitlines()
        else:
            lines = []
        is_dotted = name in ("titles", "abbreviations", "numberings", "elisions")
        return list(filter(None, (line.strip().rstrip(".'’" if is_dotted else "") for line in lines)))

    def _table(self, name: str) -> dict[str, list[str]]:
        table = Reader(self.fields.values[name], name, None, self.problems)
        regex, expected = _MEANINGS.get(name, (".+", ""))
        for meaning, tree in table.values.items():
            if not re.fullmatch(regex, meaning):
                self.problems.append(Message(f"a key of {name} must be {expected}, and not {meaning}", tree.where))
        return {meaning: [line.text for line in table.lines(meaning)] for meaning in table.values}

    def _file(self, name: Scalar) -> Path:
        path = beside(self.folder, name.text)
        if not path.is_file():
            hint = suggest(path.name, neighbours(path), "this key takes paths, relative to this file")
            raise PackFileError(Message(f"there is no file {path}; {hint}", name.where), files=[path])
        self.files.append(str(path))
        return path
