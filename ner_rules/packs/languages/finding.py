"""Finds a language by its code or its file."""

import functools
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from ner_rules.errors import Error, Message, PackError
from ner_rules.packs.languages import language_file
from ner_rules.packs.locate import beside
from ner_rules.text.language import ENGLISH, FILE_NAME, Language, english
from ner_rules.text.shipped_data import DATA


def find_language(name: str, base: Path = Path()) -> Language:
    """Return the language with a code such as `de` or `de-CH`, or that of a YAML file relative to `base`."""
    if not is_language_file(name):
        return _by_code(_normal(name), language_file.SOURCES)
    keys, files = language_file.read(path := beside(base, name))
    try:
        language = _by_code(_normal(keys["code"]), keys.get("sources", language_file.SOURCES))
    except Error as error:
        raise PackError(Message(str(error), path)) from None
    return replace(language.extended(keys), files=tuple(files))


def is_language_file(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _normal(code: str) -> str:
    """Return `de-CH` for `DE_ch`."""
    primary, *others = re.split("[-_]", code.strip())
    return "-".join([primary.lower(), *(part.title() if len(part) == 4 else part.upper() for part in others)])


@functools.cache
def _by_code(code: str, sources: tuple[str, ...]) -> Language:
    """Return what the sources know of a language, with what its shipped file adds. That file chooses the sources."""
    if code == ENGLISH:
        return english()
    language, shipped = Language(code), dict[str, Any]()
    if (path := DATA / "rules" / language.primary / FILE_NAME).is_file():
        shipped, _ = language_file.read(path)
        sources = shipped["sources"]
    if "cldr" in sources or (shipped and code != language.primary):
        language = language.extended(_from_cldr(code, with_words="cldr" in sources))
    if "spacy" in sources:
        from ner_rules.packs.languages import spacy_data  # spaCy is slow to import

        language = language.extended(spacy_data.keys_of(language.primary))
    return language.extended(shipped)


def _from_cldr(code: str, with_words: bool) -> dict[str, Any]:
    from ner_rules.packs.languages import cldr  # English needs no Babel

    if not (locale := cldr.locale_of(code)):
        meant = cldr.codes_by_name().get(code) or cldr.language_in(code)
        hint = f"write {meant}" if meant else "give a code such as de or pt-BR"
        raise Error(f"there is no language {code}; {hint}")
    return cldr.keys_of(locale) if with_words else cldr.habits(locale)
