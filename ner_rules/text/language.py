"""A language as data: the words that the segmenter, the value parsers and the loose matcher need to know."""

import functools
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any, get_args

from ner_rules.text.shipped_data import DATA

ENGLISH = "en"
FILE_NAME = "language.yaml"

Words = Annotated[tuple[str, ...], "words"]
Table = Annotated[Mapping[str, str], "table"]  # from each word or phrase to its meaning
Files = Annotated[tuple[str, ...], "files"]  # large lists, which are read only when they are used
Setting = Annotated[str | None, "setting"]


@dataclass(frozen=True, eq=False)
class Language:
    """The words and conventions of a language. The fields are the keys of docs/reference/languages.md."""

    code: str
    files: tuple[str, ...] = ()  # the user's own, from which it was read

    # For the segmenter.
    titles: Words = ()
    abbreviations: Words = ()
    numberings: Words = ()
    openers: Words = ()
    unfinished: Words = ()
    numbered: Words = ()
    elisions: Words = ()
    clitics: Words = ()
    multipliers: Words = ()
    per_units: Words = ()
    ordinal_mark: Setting = None

    # For gazetteers and document steps.
    function_words: Words = ()
    articles: Words = ()
    conjunctions: Words = ()
    fillers: Words = ()
    small_words: Words = ()
    genitive_endings: Words = ()
    countries: Words = ()
    common_words: Files = ()
    dictionary: Files = ()
    cues: Files = ()
    noun_case: Setting = None
    stemmer: Setting = None

    # For the value parsers.
    numbers: Table = field(default_factory=dict)
    ordinals: Table = field(default_factory=dict)
    scales: Table = field(default_factory=dict)
    money_scales: Table = field(default_factory=dict)
    fractions: Table = field(default_factory=dict)
    months: Table = field(default_factory=dict)
    weekdays: Table = field(default_factory=dict)
    periods: Table = field(default_factory=dict)
    units: Table = field(default_factory=dict)
    currencies: Table = field(default_factory=dict)
    glosses: Table = field(default_factory=dict)
    percent: Words = ()
    ordinal_endings: Words = ()
    hour_marks: Words = ()
    ignored: Words = ()
    date_order: Setting = None
    decimal_mark: Setting = None
    clock: Setting = None

    @property
    def primary(self) -> str:
        """The code without its region or script: `de` for `de-CH`."""
        return self.code.partition("-")[0]

    def name_in(self, folder: Path) -> str:
        """Return what a pack in this folder writes after `language:`."""
        return (
            Path(os.path.relpath(Path(self.files[0]).resolve(), folder.resolve())).as_posix()
            if self.files
            else self.code
        )

    def extended(self, keys: Mapping[str, Any], folder: Path = Path()) -> "Language":
        """Return the language with the content of a language file. Words are added, and settings replaced."""
        changes: dict[str, Any] = {}
        for name in keys.keys() & KINDS.keys():
            old, new = getattr(self, name), keys[name]
            if KINDS[name] == "words":
                listed = words_in([str(folder / new["file"])]) if isinstance(new, Mapping) else _listed(new)
                changes[name] = tuple(dict.fromkeys([*old, *listed]))
            elif KINDS[name] == "table":
                changes[name] = {**old, **{form: meaning for meaning in new for form in _listed(new[meaning])}}
            elif KINDS[name] == "files":
                changes[name] = tuple(str((folder / file).resolve()) for file in _listed(new))
            else:
                changes[name] = new
        return replace(self, **changes)

    def phrases(self, name: str) -> list[str]:
        """Return the words of a list or table, or else the glosses and periods that mean `name`."""
        if name in WORD_LISTS:
            return list(getattr(self, name))
        return [form for form, meaning in (*self.glosses.items(), *self.periods.items()) if meaning == name]


KINDS: dict[str, str] = {
    key.name: get_args(key.type)[1] for key in fields(Language) if key.name not in ("code", "files")
}
WORD_LISTS = [name for name, kind in KINDS.items() if kind in ("words", "table")]


def _listed(value: str | Iterable[str]) -> Iterable[str]:
    return [value] if isinstance(value, str) else value


def words_in(files: Iterable[str]) -> list[str]:
    """Return the lines of files in UTF-8 that have a word or phrase on each."""
    lines = (line.strip() for file in files for line in Path(file).read_text("utf-8-sig", "replace").splitlines())
    return list(filter(None, lines))


@functools.cache
def lower_case_words(files: Files) -> frozenset[str]:
    """Return the words of a language's large lists, such as its `dictionary`, in lower case."""
    return frozenset(map(str.lower, words_in(files)))


@functools.cache
def english() -> Language:
    """Return the default language. Its file is complete, so neither Babel nor spaCy is imported."""
    import yaml

    folder = DATA / "rules" / ENGLISH
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # these make only strings, lists and mappings
    return Language(ENGLISH).extended(yaml.load((folder / FILE_NAME).read_bytes(), loader), folder)
